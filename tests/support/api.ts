/** A client for one server that gives every reply, whatever its status. */
export function createApi({ url, invite }) {
  async function call(method, path, token, body) {
    const reply = await fetch(url + path, {
      method,
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "content-type": "application/json" }),
      },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await reply.text();
    const isJson = reply.headers.get("content-type")?.includes("json");
    return { status: reply.status, headers: reply.headers, text, body: isJson ? JSON.parse(text) : undefined };
  }

  async function join(name = "Rater") {
    const { token } = (await call("POST", "/api/raters", null, { invite, name })).body;
    return { token, ...as(token) };
  }

  function as(token) {
    const next = async () => (await call("POST", "/api/ballots", token)).body;
    const vote = (ballot, body) => call("PUT", `/api/ballots/${ballot.id}/vote`, token, body);
    /** Votes on up to `count` ballots, and gives them. */
    async function rate(count, choose) {
      const ballots = [];
      while (ballots.length < count) {
        const ballot = await next();
        if (!ballot) break;
        ballots.push(ballot);
        const { status, text } = await vote(ballot, choose(ballot));
        if (status !== 200) throw new Error(`The vote got ${status}: ${text}`);
      }
      return ballots;
    }
    return { next, vote, rate };
  }

  return { call, join, as };
}

export const tokenIn = (link) => link.slice(link.lastIndexOf("=") + 1);

/** A table in which the model in column N starts each answer with the digit N, so that a test can prefer it. */
export function csvOf(items, models) {
  const rows = Array.from({ length: items }, (_, row) => [
    `Prompt ${row}`,
    ...models.map((_, column) => `${column} answers ${row}`),
  ]);
  return [["question", ...models], ...rows].map((row) => `${row.join(",")}\n`).join("");
}

export const inColumnOrder = ({ answers }) => ({
  ranks: Object.fromEntries(answers.map(({ id, text }) => [id, Number(text[0]) + 1])),
});

/** Argilla's API as one user calls it. It throws on any refusal. */
export function argillaAs(url, key) {
  return async (method, path, body) => {
    const reply = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { "x-argilla-api-key": key, "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    const text = await reply.text();
    if (!reply.ok) throw new Error(`${method} ${path} gave ${reply.status}: ${text.slice(0, 500)}`);
    return text && JSON.parse(text);
  };
}

/** Makes a workspace and an annotator's account for each name, and gives each one's `call`. */
export async function addTeam({ url, key }, workspace, usernames) {
  const owner = argillaAs(url, key);
  const { id } = await owner("POST", "/workspaces", { name: workspace });
  const team = [];
  for (const username of usernames) {
    const password = `${username}-password`;
    const user = await owner("POST", "/users", { username, first_name: username, password, role: "annotator" });
    await owner("POST", `/workspaces/${id}/users`, { user_id: user.id });
    team.push({ username, password, call: argillaAs(url, user.api_key) });
  }
  return team;
}

export async function datasetId(call, name) {
  return (await call("GET", "/me/datasets")).items.find((dataset) => dataset.name === name).id;
}

/** The records that Argilla's page would offer this rater next. */
export async function queueOf(call, dataset, { limit = 1000, version = 2 } = {}) {
  const pending = (entity) => ({ type: "terms", scope: { entity, property: "status" }, values: ["pending"] });
  // Only in Argilla 2 is a record completed for everyone once it has enough votes.
  const filters = { and: (version === 2 ? ["response", "record"] : ["response"]).map(pending) };
  const path = `/me/datasets/${dataset}/records/search?limit=${limit}&include=responses`;
  return (await call("POST", path, { filters })).items.map(({ record }) => record);
}

/** `ranks` are in the order shown. */
export function respond(call, record, ranks, { status = "submitted", ...values } = {}) {
  const value = ranks.map((rank, place) => ({ value: `answer-${place + 1}`, rank }));
  return call("POST", `/records/${record.id}/responses`, {
    status,
    values: { response_ranking: { value }, ...values },
  });
}

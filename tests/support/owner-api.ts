import { createApi } from "./api.ts";

/** A judge that prefers the answer with the lower first digit, whichever side it is on. */
export function preferLowerDigit({ prompt }) {
  const [a, b] = ["a", "b"].map((side) => new RegExp(`<answer_${side}[^>]*>\\s*(\\d)`).exec(prompt)?.[1]);
  if (!a) return JSON.stringify({ explanation: "It reads well.", score: 4 });
  return JSON.stringify({ explanation: "It is better than what quokka-70b would write.", choice: a < b ? "A" : "B" });
}

/** The owner's client for one server. */
export function createOwnerApi({ url, ownerToken }) {
  const { call } = createApi({ url });

  /** `files` are contents by name, and each of `fields` goes as JSON. */
  async function upload(path, files, fields = {}) {
    const body = new FormData();
    for (const [name, content] of Object.entries(files)) body.append("file", new File([content], name));
    for (const [name, value] of Object.entries(fields)) body.append(name, JSON.stringify(value));
    const reply = await fetch(url + path, { method: "POST", headers: { authorization: `Bearer ${ownerToken}` }, body });
    return { status: reply.status, body: await reply.json() };
  }

  function open(name, workspace = "default") {
    const route = `/api/workspaces/${encodeURIComponent(workspace)}/datasets/${encodeURIComponent(name)}`;
    const send = (method, path, body) => call(method, route + path, ownerToken, body);
    return { route, send, get: async (path) => (await send("GET", path)).body };
  }

  async function create(name, csv, settings = {}) {
    const { status, body } = await upload("/api/datasets", { "table.csv": csv }, { dataset: { name, ...settings } });
    if (status !== 200) throw new Error(body.error.message);
    const invite = body.inviteUrl.split("=").at(-1);
    return { ...open(name, settings.workspace), invite, join: createApi({ url, invite }).join };
  }

  return { call: (method, path, body) => call(method, path, ownerToken, body), upload, open, create };
}

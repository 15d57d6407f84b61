import { TastetestError } from "../errors.ts";
import type { DatasetName } from "../store/datasets.ts";
import type { Summary } from "../verdict/summary.ts";

/** A viewer's token opens one dataset, so there may be several, each given bare or as its results link. */
export async function readFromServer(
  env: NodeJS.ProcessEnv,
  { workspace, name }: DatasetName,
  signal: AbortSignal,
): Promise<{ question: string | null; summary: Summary }> {
  const server = env.TASTETEST_URL?.trim() ?? "";
  const tokens = (env.TASTETEST_VIEWER_TOKEN?.match(/[^\s,]+/g) ?? []).map((link) =>
    link.slice(link.lastIndexOf("=") + 1),
  );
  if (!URL.canParse(server) || tokens.length === 0) {
    const message = "Give the Lambda ARGILLA_API_URL and ARGILLA_API_KEY, or TASTETEST_URL and TASTETEST_VIEWER_TOKEN.";
    throw new TastetestError("bad_input", message);
  }
  const path = `/api/workspaces/${encodeURIComponent(workspace)}/datasets/${encodeURIComponent(name)}`;
  const missing = new TastetestError("not_found", "None of the tokens opens this dataset.");
  // A name such as ".." would lead to another route.
  if (new URL(path, server).pathname !== path) throw missing;
  const get = (route: string, token: string): Promise<Response> =>
    fetch(new URL(route, server), { headers: { authorization: `Bearer ${encodeURIComponent(token)}` }, signal }).catch(
      (cause) => {
        throw new TastetestError("unavailable", "The tastetest server did not answer. Check TASTETEST_URL.", { cause });
      },
    );

  let anyIsValid = false;
  for (const token of tokens) {
    const details = await get(path, token);
    anyIsValid ||= details.status !== 401;
    if (details.status === 401 || details.status === 403) continue;
    const { question } = await jsonOf<{ question: string | null }>(details);
    return { question, summary: await jsonOf(await get(`${path}/summary`, token)) };
  }
  throw anyIsValid
    ? missing
    : new TastetestError("unauthorized", "TASTETEST_VIEWER_TOKEN is unknown to the server, or has been revoked.");
}

async function jsonOf<Value>(reply: Response): Promise<Value> {
  if (reply.ok && reply.headers.get("content-type")?.includes("json")) return (await reply.json()) as Value;
  throw new TastetestError("unavailable", `The server answered ${reply.status}, with no summary. Check TASTETEST_URL.`);
}

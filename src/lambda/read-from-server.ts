import type { WantedDataset } from "../argilla/find-dataset.ts";
import { tokenIn } from "../blind/links.ts";
import { TastetestError } from "../errors.ts";
import type { TitledSummary } from "../slack/summary-messages.ts";
import { DEFAULT_WORKSPACE, labelOf } from "../store/datasets.ts";

/** A viewer's token opens one dataset, so there may be several, each given bare or as its results link. */
export async function readFromServer(
  env: NodeJS.ProcessEnv,
  wanted: WantedDataset,
  signal: AbortSignal,
): Promise<TitledSummary> {
  const server = env.TASTETEST_URL?.trim() ?? "";
  const links = env.TASTETEST_VIEWER_TOKEN?.match(/[^\s,]+/g) ?? [];
  const tokens = links.map(tokenIn);
  if (!URL.canParse(server) || tokens.length === 0) {
    const message = "Give the Lambda ARGILLA_API_URL and ARGILLA_API_KEY, or TASTETEST_URL and TASTETEST_VIEWER_TOKEN.";
    throw new TastetestError("bad_input", message);
  }
  const { name, workspace = workspaceOf(wanted.name, links) } = wanted;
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
    return {
      title: labelOf({ workspace, name }),
      question,
      summary: await jsonOf(await get(`${path}/summary`, token)),
    };
  }
  throw anyIsValid
    ? missing
    : new TastetestError("unauthorized", "TASTETEST_VIEWER_TOKEN is unknown to the server, or has been revoked.");
}

/** That of the one link that leads to a dataset of this name, else the default. */
function workspaceOf(name: string, links: readonly string[]): string {
  const [only, another] = new Set(
    links.flatMap((link) => {
      const [, workspace, linked] = /\/results\/([^/]+)\/([^/#]+)/.exec(link) ?? [];
      return linked === encodeURIComponent(name) ? [decodeURIComponent(workspace!)] : [];
    }),
  );
  return only !== undefined && another === undefined ? only : DEFAULT_WORKSPACE;
}

async function jsonOf<Value>(reply: Response): Promise<Value> {
  if (reply.ok && reply.headers.get("content-type")?.includes("json")) return (await reply.json()) as Value;
  throw new TastetestError("unavailable", `The server answered ${reply.status}, with no summary. Check TASTETEST_URL.`);
}

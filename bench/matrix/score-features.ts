import { setTimeout as sleep } from "node:timers/promises";
import type { Evaluation } from "../../src/index.ts";
import type { LatestRun, RunEstimate } from "../../src/server/owner/run-schemas.ts";
import { startSlack } from "../../tests/support/stand-in-slack.ts";
import { EVALUATE } from "../../tests/support/vertex.ts";
import { cpuSpentOn } from "../measure-process.ts";
import { ROUTE, runCommand, runLibrary, runOwnerPage, type Server, startServer } from "./doors.ts";
import type { Cell, Feature, Outcome, Proof, Run, Usual } from "./feature.ts";
import { TABLE } from "./file-features.ts";
import { tableFile, tableRows } from "./inputs.ts";
import { type Kind, MODELS } from "./invented-rows.ts";
import { proveScores } from "./proofs.ts";
import { DATASET, storeTable } from "./stores.ts";

/** Tool-calling sets are written by hand, and the largest public ones have a few thousand items. */
const CALLS: Usual = { size: 2000, unit: "rows" };
const VERTEX_BATCH = 10_000;
const POLL_MS = 50;

export interface Scoring {
  kind: Kind;
  metric: string;
  /** The stand-in judge's address. */
  baseUrl?: string;
  prove?(evaluation: Evaluation): Proof;
}

export const JUDGE = "openai-compatible:judge";

export function judgeFlags(baseUrl?: string): string[] {
  return baseUrl ? ["--judge", JUDGE, "--base-url", baseUrl] : [];
}

export async function scoreByLibrary(
  cell: Cell,
  { kind, metric, baseUrl, prove = proveScores }: Scoring,
): Promise<Outcome> {
  const options = { metrics: [metric], ...(baseUrl && { judge: JUDGE, baseUrl, yes: true }) };
  const given = { path: await tableFile(cell, kind), options };
  const outcome = await runLibrary(cell, given, async ({ readTable, evaluate }, { path, options }) => {
    const before = process.cpuUsage();
    const table = await readTable(path);
    const { user, system } = process.cpuUsage(before);
    return { evaluation: await evaluate(table, options), transport: (user + system) / 1e6 };
  });
  return { ...outcome, ...prove(outcome.evaluation) };
}

export async function scoreByCommand(cell: Cell, scoring: Scoring, flags: string[] = [], env = {}): Promise<Outcome> {
  const { kind, metric, baseUrl, prove = proveScores } = scoring;
  const judge = baseUrl ? [...judgeFlags(baseUrl), "--yes"] : [];
  const args = ["eval", await tableFile(cell, kind), "--metric", metric, "--json", ...judge, ...flags];
  const usage = await runCommand(cell, args, env);
  return { ...usage, ...prove(JSON.parse(usage.stdout)) };
}

async function serveTable(cell: Cell, kind: Kind, baseUrl?: string): Promise<Server> {
  await storeTable(cell, kind);
  const server = await startServer(cell, judgeFlags(baseUrl));
  // A new server looks at each undecided test, which is no part of scoring.
  await server.json(`${ROUTE}/summary`);
  return server;
}

export async function scoreByHttp(
  cell: Cell,
  { kind, metric, baseUrl, prove = proveScores }: Scoring,
): Promise<Outcome> {
  const server = await serveTable(cell, kind, baseUrl);
  const { result, ...usage } = await server.measure(async () => {
    const metrics = [metric];
    const estimate = baseUrl ? await server.json<RunEstimate>(`${ROUTE}/run/estimate`, { metrics }) : undefined;
    let { run } = await server.json<LatestRun>(`${ROUTE}/run`, { metrics, agreedCalls: estimate?.mostCalls });
    while (run!.status === "running")
      ({ run } = await sleep(POLL_MS).then(() => server.json<LatestRun>(`${ROUTE}/run`)));
    if (run!.status !== "done") throw new Error(`The run ended as ${run!.status}: ${run!.reason}`);
    return server.json<Evaluation>(`${ROUTE}/evaluation`);
  });
  return { ...usage, ...prove(result) };
}

/** Its BLEU and ROUGE split text as Google's do, so it gives no figure for the other doors to match. */
function scoreByVertex(kind: Kind, name: string, metricSpec = {}, instanceOf = pair): Run {
  return async (cell) => {
    const rows = await tableRows(cell, kind);
    const instances = rows.flatMap((row) => MODELS.map((model) => instanceOf(row[model]!, row.reference!)));
    const bodies: string[] = [];
    while (instances.length > 0) {
      bodies.push(JSON.stringify({ [`${name}Input`]: { metricSpec, instances: instances.splice(0, VERTEX_BATCH) } }));
    }
    const server = await startServer(cell);
    const { result, ...usage } = await server.measure(async () => {
      const replies = [];
      for (const body of bodies) replies.push(await (await server.send(EVALUATE, body)).json());
      return replies;
    });
    const scores: { score: number }[] = result.flatMap((reply) => reply[`${name}Results`][`${name}MetricValues`]);
    if (!scores.some(({ score }) => score > 0)) throw new Error("Every score is 0.");
    return { ...usage, count: scores.length, transport: await timeJson(bodies, result) };
  };
}

/** What any server would spend on decoding these requests and encoding these replies. */
function timeJson(bodies: string[], replies: unknown[]): Promise<number> {
  const received = bodies.map((body) => Buffer.from(body));
  return cpuSpentOn(() => {
    for (const bytes of received) JSON.parse(bytes.toString());
    for (const reply of replies) JSON.stringify(reply);
  });
}

function pair(prediction: string, reference: string): object {
  return { prediction, reference };
}

function trajectories(...cells: string[]): object {
  const [predictedTrajectory, referenceTrajectory] = cells.map((cell) => ({
    toolCalls: JSON.parse(cell).tool_calls.map((call: { name: string; arguments: object }) => ({
      toolName: call.name,
      toolInput: JSON.stringify(call.arguments),
    })),
  }));
  return { predictedTrajectory, referenceTrajectory };
}

const scoreForSlack: Run = async (cell) => {
  const slack = await startSlack();
  try {
    const flags = ["--slack-channel", "general"];
    const outcome = await scoreByCommand(cell, { kind: "texts", metric: "bleu" }, flags, slack.env);
    if (slack.posts.length === 0) throw new Error(`Nothing was posted. ${slack.faults}`);
    return outcome;
  } finally {
    await slack.stop();
  }
};

const scoreByPage: Run = async (cell) => {
  const server = await serveTable(cell, "texts");
  const outcome = await runOwnerPage(server, `/results/default/${DATASET}/scoring`, async (page) => {
    const ticked = page.getByRole("checkbox", { checked: true });
    await ticked.first().waitFor();
    while ((await ticked.count()) > 0) await ticked.first().click();
    await page.getByRole("checkbox", { name: /^bleu/ }).check();
    await page.getByRole("button", { name: "Run 1 metric" }).click();
    await page.getByRole("link", { name: "See the results" }).waitFor();
    return 0;
  });
  return { ...outcome, ...proveScores(await server.json(`${ROUTE}/evaluation`)) };
};

/** One metric stands for each family. */
function family(metric: string, kind: Kind, others: Feature["doors"] = {}): Feature {
  const scoring = { kind, metric };
  return {
    name: `score ${metric}`,
    usual: kind === "calls" ? CALLS : TABLE,
    expected: (size) => size * MODELS.length,
    doors: {
      library: (cell) => scoreByLibrary(cell, scoring),
      cli: (cell) => scoreByCommand(cell, scoring),
      http: (cell) => scoreByHttp(cell, scoring),
      ...others,
    },
  };
}

export const SCORE_FEATURES: Feature[] = [
  family("exact_match", "texts", { vertex: scoreByVertex("texts", "exactMatch") }),
  family("bleu", "texts", { vertex: scoreByVertex("texts", "bleu"), slack: scoreForSlack, browser: scoreByPage }),
  family("chrf", "texts"),
  family("rouge_l_sum", "texts", { vertex: scoreByVertex("texts", "rouge", { rougeType: "rougeLsum" }) }),
  family("json_valid", "calls"),
  family("tool_parameter_kv_match", "calls", { vertex: scoreByVertex("calls", "toolParameterKvMatch") }),
  family("trajectory_any_order_match", "calls", {
    vertex: scoreByVertex("calls", "trajectoryAnyOrderMatch", {}, trajectories),
  }),
];

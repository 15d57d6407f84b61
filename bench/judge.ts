import { fileURLToPath } from "node:url";
import { randomLcg } from "d3-random";
import { prepareEvaluation } from "../src/evaluate/prepare-evaluation.ts";
import { judgePointwise } from "../src/judge/judge.ts";
import { PREFERENCE } from "../src/metrics/rubrics/built-in.ts";
import type { Caller, CallRequest, CallResult } from "../src/providers/caller.ts";
import { judgeByNumber } from "../tests/support/stand-in-judge.ts";
import { tableOf } from "../tests/support/table-of.ts";
import { type Figure, printFigures } from "./figures.ts";
import { inFolder } from "./in-folder.ts";
import type { Race } from "./judge-race.ts";
import { measureProcess } from "./measure-process.ts";
import { canRunPromptfoo, OFFLINE } from "./promptfoo.ts";

const REPEATS = 0.85;

export async function benchJudge(): Promise<void> {
  printFigures("Consensus, with a judge that repeats its score 85% of the time", [
    ...(await measureConsensus("its other scores one either side", [3, 5])),
    ...(await measureConsensus("its other scores all the same", [3])),
  ]);
  printFigures("--until-verdict, 1,000 items at 70:30, 100 runs", await measureEarlyStop());
  printFigures("eval --judge, against a stand-in that answers at once", await race());
}

/** Counts its calls, and stores nothing. */
function fakeCaller(reply: (request: CallRequest) => string | Promise<string>): Caller & { calls: number } {
  const usage = { calls: 0, inputTokens: 0, outputTokens: 0, cost: null };
  const caller = {
    calls: 0,
    model: { spec: "bench:judge", provider: "bench", id: "judge", local: true },
    async call(request: CallRequest): Promise<CallResult> {
      caller.calls++;
      return { status: "replied", text: await reply(request), toolCalls: [], usage, milliseconds: 0, cached: false };
    },
    recall: async (requests: readonly CallRequest[]) => requests.map(() => undefined),
    estimate: () => usage,
    concurrency: () => 256,
    totals: () => ({ ...usage, cached: 0, failed: 0 }),
    warnings: () => [],
    close: async () => {},
  };
  return caller;
}

async function measureConsensus(title: string, others: number[]): Promise<Figure[]> {
  const judgements = 20_000;
  const random = randomLcg(0.4);
  const task = { rubric: PREFERENCE, instance: {}, answer: { text: "An answer." } };
  let [calls, alike] = [0, 0];
  for (let made = 0; made < judgements; made++) {
    const scores = Array.from({ length: 8 }, () =>
      random() < REPEATS ? 4 : others[Math.floor(random() * others.length)],
    );
    const caller = fakeCaller(({ sample }) => `{"score":${scores[sample]}}`);
    const early = await judgePointwise({ caller }, task);
    calls += caller.calls;
    const full = await judgePointwise({ caller }, task, { samples: 8 });
    if (early.status === "scored" && full.status === "scored" && early.score === full.score) alike++;
  }
  return [
    { job: `calls for a judgement, ${title}`, value: calls / judgements, unit: "", atMost: 4.2 },
    { job: "  the same score as all 8 samples give", value: (100 * alike) / judgements, unit: "%", atLeast: 99 },
  ];
}

async function measureEarlyStop(): Promise<Figure[]> {
  const [runs, items] = [100, 1000];
  const random = randomLcg(0.7);
  // Replies overtake each other, and one in twenty is slow, so that the calls in flight are as many as they can be.
  async function reply({ messages }: CallRequest): Promise<string> {
    for (let turns = random() < 0.05 ? 500 : 10 * random(); turns > 0; turns--) await undefined;
    return judgeByNumber({ prompt: messages[1]!.text });
  }
  let [calls, right] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const rows = Array.from({ length: items }, (_, item) => ({
      prompt: `Item ${item}`,
      a: item < 700 ? "3" : "1",
      b: "2",
      id: `${run}-${item}`,
    }));
    const caller = fakeCaller(reply);
    const prepared = await prepareEvaluation(await tableOf(rows, { models: ["a", "b"] }), {
      judge: { caller },
      untilVerdict: true,
    });
    const { verdict } = (await prepared.run()).evaluation.comparisons.pairwise_preference!;
    calls += caller.calls;
    if (verdict.status === "winner" && verdict.leader === "a") right++;
  }
  return [
    { job: "calls made, of the whole table's", value: (100 * calls) / (runs * items * 4), unit: "%", atMost: 10 },
    { job: "runs that named the better model", value: (100 * right) / runs, unit: "%" },
  ];
}

async function race(): Promise<Figure[]> {
  const offline = canRunPromptfoo();
  return inFolder(async ({ path: folder }) => {
    const script = fileURLToPath(new URL("judge-race.ts", import.meta.url));
    const command = [process.execPath, "--import", import.meta.resolve("tsx"), script];
    const { stdout } = await measureProcess(offline ? [...OFFLINE, ...command, "promptfoo"] : command, folder);
    const { ours, theirs, rerun }: Race = JSON.parse(stdout);
    const beside = theirs && [
      { job: "promptfoo, with no cache", value: theirs.callsPerSecond, unit: "calls/s" },
      { job: "faster on the clock", value: ours.callsPerSecond / theirs.callsPerSecond, unit: "×", atLeast: 4 },
      { job: "faster in CPU time", value: theirs.cpuPerCall / ours.cpuPerCall, unit: "×" },
    ];
    return [
      { job: "tastetest, storing every reply", value: ours.callsPerSecond, unit: "calls/s" },
      ...(beside ?? []),
      { job: "a rerun of 10,000 judgements from 30,000 stored replies", value: rerun.wall, unit: "s", atMost: 2 },
      { job: "  in CPU time", value: rerun.cpu, unit: "s" },
    ];
  });
}

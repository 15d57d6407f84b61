import { cpus } from "node:os";
import { parseArgs } from "node:util";

const text = { type: "string" } as const;
const { values: matrixOptions, positionals } = parseArgs({
  options: { feature: text, door: text, language: text, inputs: text },
  allowPositionals: true,
});

const suites: Record<string, () => Promise<void>> = {
  blind: async () => (await import("./blind.ts")).benchBlind(),
  page: async () => (await import("./rating-page.ts")).benchRatingPage(),
  verdict: async () => (await import("./verdict.ts")).benchVerdict(),
  eval: async () => (await import("./eval.ts")).benchEval(),
  judge: async () => (await import("./judge.ts")).benchJudge(),
  "local-judge": async () => (await import("./local-judge.ts")).benchLocalJudge(),
  workers: async () => (await import("./workers.ts")).benchWorkers(),
  vertex: async () => (await import("./vertex.ts")).benchVertex(),
  tally: async () => (await import("./tally.ts")).benchTally(),
  argilla: async () => (await import("./argilla.ts")).benchArgilla(),
  lambda: async () => (await import("./lambda.ts")).benchLambda(),
  team: async () => (await import("./team.ts")).benchTeam(),
  metrics: async () => (await import("./metrics.ts")).benchMetrics(),
  matrix: async () => (await import("./matrix/matrix.ts")).benchMatrix(matrixOptions),
};

const chosen = positionals.length > 0 ? positionals : Object.keys(suites);
const unknown = chosen.find((name) => !Object.hasOwn(suites, name));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(suites).join(", ")}.`);

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0]?.model}\n`);
for (const name of chosen) await suites[name]!();

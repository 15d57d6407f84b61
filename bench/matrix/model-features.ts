import { readFileSync } from "node:fs";
import { join } from "node:path";
import PQueue from "p-queue";
import type { Evaluation } from "../../src/index.ts";
import { taggedIn } from "../../tests/support/stand-in-judge.ts";
import { type Seen, startStandInModel } from "../../tests/support/stand-in-model.ts";
import { EVALUATE } from "../../tests/support/vertex.ts";
import { runCommand, runLibrary, startServer } from "./doors.ts";
import type { Cell, Feature, Outcome, Proof, Run, Usual } from "./feature.ts";
import { tableFile, tableRows } from "./inputs.ts";
import { MODELS, type Row } from "./invented-rows.ts";
import { countRows } from "./proofs.ts";
import { createProse } from "./prose.ts";
import { JUDGE, judgeFlags, type Scoring, scoreByCommand, scoreByHttp, scoreByLibrary } from "./score-features.ts";

/** Calls cost money, so a run is sized by them: 50 rows of three models take about 500. */
const JUDGED: Usual = { size: 50, unit: "rows" };
/** As Arena-Hard has. */
const PROMPTS: Usual = { size: 500, unit: "prompts" };
const VERTEX_CLIENTS = 16;

type ModelRun = (cell: Cell, baseUrl: string) => Promise<Outcome>;

/** With a stand-in in this process that answers at once: as a model, or as a judge that likes long answers. */
function withModel(run: ModelRun): Run {
  return async (cell) => {
    const { words, text } = createProse(cell.language, 6);
    const reply = (seen: Seen): string => {
      const [own, a, b] = ["answer", "answer_a", "answer_b"].map((tag) => taggedIn(seen, tag)?.length);
      const explanation = text(words(40));
      if (own) return JSON.stringify({ explanation, score: 1 + (own % 5) });
      return a && b ? JSON.stringify({ explanation, choice: a === b ? "TIE" : a > b ? "A" : "B" }) : explanation;
    };
    const model = await startStandInModel({ reply });
    return run(cell, model.url).finally(() => model.close());
  };
}

/** The protocol takes one judgement in a request. */
function judgeByVertex(name: string, instancesOf: (row: Row) => object[]): Run {
  return withModel(async (cell, baseUrl) => {
    const instances = (await tableRows(cell, "texts")).flatMap(instancesOf);
    const server = await startServer(cell, judgeFlags(baseUrl));
    const ask = (instance: object) => (): Promise<Record<string, { explanation?: string }>> =>
      server.json(EVALUATE, { [`${name}Input`]: { metricSpec: {}, instance } });
    const queue = new PQueue({ concurrency: VERTEX_CLIENTS });
    const { result, ...usage } = await server.measure(() => queue.addAll(instances.map(ask)));
    return { ...usage, count: result.filter((reply) => reply[`${name}Result`]!.explanation).length };
  });
}

function judging(name: string, scoring: Omit<Scoring, "kind">, vertex: Run): Feature {
  const through = (door: typeof scoreByHttp): Run =>
    withModel((cell, baseUrl) => door(cell, { ...scoring, kind: "texts", baseUrl }));
  return {
    name,
    usual: JUDGED,
    // Three models make three pairs too.
    expected: (size) => size * MODELS.length,
    doors: { library: through(scoreByLibrary), cli: through(scoreByCommand), http: through(scoreByHttp), vertex },
  };
}

function proveComparisons({ comparisons }: Evaluation): Proof {
  const { pairs, models } = Object.values(comparisons)[0]!;
  return { count: pairs.reduce((sum, { items }) => sum + items, 0), figure: models[0]!.strength };
}

const generating: Feature = {
  name: "generate",
  usual: PROMPTS,
  expected: (size) => size,
  doors: {
    library: withModel(async (cell, baseUrl) => {
      const given = { path: await tableFile(cell, "prompts"), models: [JUDGE], baseUrl };
      return runLibrary(cell, given, async ({ readTable, generate }, { path, ...options }) => {
        const prompts = await readTable(path, { promptsOnly: true });
        const { table } = await generate(prompts, { ...options, yes: true });
        return { count: table.items.filter(({ answers }) => answers[table.models[0]!]).length };
      });
    }),
    cli: withModel(async (cell, baseUrl) => {
      const out = join(cell.folder.path, "answers.csv");
      const flags = ["--model", JUDGE, "--base-url", baseUrl, "--yes", "--out", out];
      const usage = await runCommand(cell, ["generate", await tableFile(cell, "prompts"), ...flags]);
      return { ...usage, count: countRows(readFileSync(out), "csv") };
    }),
  },
};

export const MODEL_FEATURES: Feature[] = [
  judging(
    "judge answers",
    { metric: "fluency" },
    judgeByVertex("fluency", (row) => MODELS.map((model) => ({ prediction: row[model] }))),
  ),
  judging(
    "judge pairs",
    { metric: "pairwise_preference", prove: proveComparisons },
    // The nearest rubric that the protocol has.
    judgeByVertex("pairwiseQuestionAnsweringQuality", (row) =>
      MODELS.map((model, at) => ({
        instruction: row.question,
        context: row.reference,
        prediction: row[model],
        baselinePrediction: row[MODELS.at(at - 1)!],
      })),
    ),
  ),
  generating,
];

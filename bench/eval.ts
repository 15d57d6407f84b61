import { writeFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { readCsv } from "../tests/peers/public-data.ts";
import { type Figure, printFigures } from "./figures.ts";
import { inFolder } from "./in-folder.ts";
import { type Finished, measureInTurns, measureProcess, TASTETEST } from "./measure-process.ts";
import { canRunPromptfoo, measurePromptfoo } from "./promptfoo.ts";

const MODELS = ["model_a", "model_b", "model_c"];
const FOUR_METRICS = ["--metric", "exact_match,bleu,rouge_1,rouge_l"];

export async function benchEval(): Promise<void> {
  await inFolder(async ({ path: folder }) => {
    printFigures("eval, the whole process: 5,000 rows, 3 models, 4 metrics", await besidePromptfoo(folder));
    const { wall } = await measureEval(folder, writeTable(folder, "en-de", 100), 5);
    printFigures("eval, 3 models, the 6 default metrics", [
      { job: "100 rows", value: wall, unit: "s", atMost: 0.3 },
      ...(await atScale(folder, "en-de", "German")),
      ...(await atScale(folder, "en-ja", "Japanese")),
    ]);
  });
}

async function besidePromptfoo(folder: string): Promise<Figure[]> {
  const table = writeTable(folder, "en-de", 5000);
  const ours = await measureEval(folder, table, 5, FOUR_METRICS);
  const figures = [
    { job: "tastetest", value: ours.wall, unit: "s" },
    { job: "tastetest, peak memory", value: ours.memory, unit: "MB", atMost: 150 },
  ];
  if (!canRunPromptfoo()) return figures;
  const theirs = await measurePromptfoo(folder, table, MODELS, 5000);
  return [
    ...figures,
    { job: "promptfoo", value: theirs.wall, unit: "s" },
    { job: "promptfoo, peak memory", value: theirs.memory, unit: "MB" },
    { job: "faster on the clock", value: theirs.wall / ours.wall, unit: "×", atLeast: 100 },
    { job: "faster in CPU time", value: theirs.cpu / ours.cpu, unit: "×", atLeast: 100 },
  ];
}

async function atScale(folder: string, pair: string, language: string): Promise<Figure[]> {
  const small = await measureEval(folder, writeTable(folder, pair, 10_000), 3, [], "0,1");
  const table = writeTable(folder, pair, 100_000);
  const twoCores = await measureEval(folder, table, 3, [], "0,1");
  const oneCore = await measureEval(folder, table, 3, [], "0");
  if (oneCore.stdout !== twoCores.stdout) throw new Error("One core and two gave different results.");
  return [
    { job: `${language}, 10,000 rows`, value: small.wall, unit: "s" },
    { job: `${language}, 100,000 rows`, value: twoCores.wall, unit: "s" },
    { job: "  against 10,000 rows", value: twoCores.wall / small.wall, unit: "×", atMost: 11 },
    { job: "  two cores against one", value: oneCore.wall / twoCores.wall, unit: "×", atLeast: 1.6 },
    { job: "  peak memory", value: twoCores.memory, unit: "MB", atMost: 1000 },
  ];
}

async function measureEval(
  folder: string,
  table: string,
  runs: number,
  flags: string[] = [],
  cores?: string,
): Promise<Finished> {
  const command = [...(cores ? ["taskset", "-c", cores] : []), ...TASTETEST, "eval", table, ...flags];
  return (await measureInTurns(runs, { run: () => measureProcess(command, folder) })).run;
}

/** Real translations. Each row joins the first half of one sentence to the second half of another, so none repeats. */
function writeTable(folder: string, pair: string, count: number): string {
  const halves = readCsv(`wmt22/${pair}.csv`).map((row) =>
    Object.values(row)
      .slice(0, 2 + MODELS.length)
      .map((text) => {
        const pieces = text.split(pair === "en-ja" ? /(?:)/u : /(?= )/);
        return [pieces.slice(0, pieces.length >> 1).join(""), pieces.slice(pieces.length >> 1).join("")];
      }),
  );
  const data = Array.from({ length: count }, (_, row) => {
    const second = halves[(row + Math.floor(row / halves.length)) % halves.length]!;
    return halves[row % halves.length]!.map(([first], column) => first! + second[column]![1]!);
  });
  const name = `${pair}-${count}.csv`;
  writeFileSync(
    join(folder, name),
    Papa.unparse({ fields: ["question", "reference", ...MODELS], data }, { newline: "\n" }),
  );
  return name;
}

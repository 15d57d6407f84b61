import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { printFigures, scaled } from "../figures.ts";
import { inFolder } from "../in-folder.ts";
import { closeBrowser } from "./doors.ts";
import { type Cell, DOORS, type Door, type Feature, type Outcome } from "./feature.ts";
import { FILE_FEATURES } from "./file-features.ts";
import { assess, baselineOf, type Series } from "./gaps.ts";
import { type Entry, matrixTable } from "./matrix-table.ts";
import { MODEL_FEATURES } from "./model-features.ts";
import { LANGUAGES } from "./prose.ts";
import { SCORE_FEATURES } from "./score-features.ts";
import { timeStartUp } from "./start-up.ts";
import { VOTE_FEATURES } from "./vote-features.ts";

const FEATURES = [...FILE_FEATURES, ...SCORE_FEATURES, ...MODEL_FEATURES, ...VOTE_FEATURES];
const SMALLEST = 5;

/** One run can be a third out, so a door this near the target, on either side of it, is run several times. */
const DOUBTFUL_RATIO = 1.35;
const ROUNDS = 3;

export interface MatrixOptions {
  /** Regular expressions. The one for features may also match `start-up`. */
  feature?: string;
  door?: string;
  language?: string;
  /** A folder in which to keep the inputs, for the next run or a profiler. */
  inputs?: string;
}

type Place = Pick<Cell, "language" | "inputs">;

/** Every feature through every door that offers it. Each run is told on standard error as it ends. */
export async function benchMatrix(options: MatrixOptions): Promise<void> {
  const matches = (pattern: string | undefined) => (name: string) => new RegExp(pattern ?? "").test(name);
  const features = FEATURES.filter(({ name }) => matches(options.feature)(name));
  const doors = DOORS.filter(matches(options.door));
  const inputs = options.inputs ? resolve(options.inputs) : mkdtempSync(join(tmpdir(), "tastetest-matrix-"));
  mkdirSync(inputs, { recursive: true });
  const entries: Entry[] = [];
  try {
    for (const language of LANGUAGES.filter(matches(options.language))) {
      const place = { language, inputs };
      if (matches(options.feature)("start-up"))
        printFigures(`Start-up, ${language}`, await inCell(place, 100, timeStartUp));
      for (const feature of features) entries.push(...(await measureFeature(feature, doors, place)));
    }
  } finally {
    await closeBrowser();
    if (!options.inputs) rmSync(inputs, { recursive: true });
  }
  if (entries.length > 0) console.log(matrixTable(entries));
  if (entries.some(({ outcomes }) => !outcomes)) process.exitCode = 1;
}

async function measureFeature(feature: Feature, doors: readonly Door[], place: Place): Promise<Entry[]> {
  const { language } = place;
  const small = Math.max(SMALLEST, feature.usual.size / 100);
  const usual = Math.max(2 * small, scaled(feature.usual.size));
  const sizes: Series["sizes"] = [small, usual, 10 * usual];
  const measured: Series[] = [];
  const failed: Entry[] = [];
  for (const door of doors.filter((door) => feature.doors[door])) {
    try {
      const outcomes: Outcome[] = [];
      for (const size of sizes) outcomes.push(await measureCell(feature, door, place, size));
      const series = { door, sizes, outcomes: outcomes as Series["outcomes"] };
      checkAgreement(series, measured);
      measured.push(series);
    } catch (error) {
      console.error(`${language} ${feature.name}, ${door}:`, error);
      failed.push({ feature, language, door, gaps: [`FAILED: ${(error as Error).message.split("\n")[0]}`] });
    }
  }
  const baseline = baselineOf(measured)!;
  const doubtful = measured.filter((series) => (assess(series, baseline).ratio ?? 0) > DOUBTFUL_RATIO);
  if (doubtful.length > 0) await takeMedians(feature, [baseline, ...doubtful], place);
  return [...measured.map((series) => ({ feature, language, ...series, ...assess(series, baseline) })), ...failed];
}

/** Runs the large input again through each door in turn, and keeps each door's median run by processor time. */
async function takeMedians(feature: Feature, all: readonly Series[], place: Place): Promise<void> {
  const runs = all.map(({ outcomes }) => [outcomes[2]]);
  for (let round = 1; round < ROUNDS; round++) {
    for (const [at, { door, sizes }] of all.entries())
      runs[at]!.push(await measureCell(feature, door, place, sizes[2]));
  }
  for (const [at, { outcomes }] of all.entries()) outcomes[2] = runs[at]!.sort((a, b) => a.cpu - b.cpu)[ROUNDS >> 1]!;
}

async function measureCell(feature: Feature, door: Door, place: Place, size: number): Promise<Outcome> {
  const outcome = await inCell(place, size, feature.doors[door]!);
  const { wall, cpu, memory, count } = outcome;
  const expected = feature.expected(size);
  if (count !== expected) throw new Error(`At ${size} ${feature.usual.unit} it gave ${count}, not ${expected}.`);
  const figures = `${wall.toFixed(2)} s, ${cpu.toFixed(2)} s of CPU, ${memory.toFixed(0)} MB`;
  console.error(`[${process.uptime().toFixed(0)} s] ${place.language} ${feature.name}, ${door}, ${size}: ${figures}`);
  return outcome;
}

function checkAgreement({ outcomes }: Series, others: readonly Series[]): void {
  const { figure } = outcomes[2];
  for (const { door, outcomes } of others) {
    const theirs = outcomes[2].figure;
    if (Math.abs((figure ?? NaN) - (theirs ?? NaN)) > 1e-6)
      throw new Error(`It gave ${figure}, and the ${door} ${theirs}.`);
  }
}

function inCell<Result>(place: Place, size: number, run: (cell: Cell) => Promise<Result>): Promise<Result> {
  return inFolder((folder) => run({ ...place, size, folder }));
}

import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { readTable } from "../../src/files/read-table.ts";
import type { ScorableItem } from "../../src/metrics/skip-reason.ts";
import { dataFile } from "./prerequisites.ts";

export function readCsv(name: string): Record<string, string>[] {
  return Papa.parse<Record<string, string>>(readFileSync(dataFile(name), "utf8"), {
    header: true,
    skipEmptyLines: true,
  }).data;
}

export function readJsonLines<Line>(name: string): Line[] {
  return readFileSync(dataFile(name), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** A table's items. Where one has no reference, its first filled answer stands in as one. */
export async function readPairs(name: string): Promise<ScorableItem[]> {
  const { items } = await readTable(dataFile(name));
  return items.flatMap(({ references, answers }) => {
    const filled = Object.values(answers).filter((answer): answer is string => Boolean(answer?.trim()));
    const texts = Object.entries(answers).map(([model, answer]) => [model, answer ?? ""]);
    const item = {
      references: references.length > 0 ? references : filled.slice(0, 1),
      answers: Object.fromEntries(texts),
    };
    return item.references.length > 0 ? [item] : [];
  });
}

import { expect, test } from "vitest";
import { evaluate } from "../../src/evaluate/evaluate.ts";
import { readTable } from "../../src/files/read-table.ts";
import { askPython, dataFile } from "./prerequisites.ts";
import { readCsv } from "./public-data.ts";

test.each(["en-de.csv", "en-ja.csv", "en-zh.csv"])(
  "WMT22 %s: the corpus scores are sacreBLEU's, and their intervals within a fifth of a plain bootstrap's",
  async (file) => {
    const table = await readTable(dataFile(`wmt22/${file}`));
    const { metrics } = await evaluate(table, { metrics: ["bleu", "chrf"] });
    const rows = readCsv("wmt22/expected.csv").filter((row) => row.file === file);
    expect(rows).toHaveLength(4);
    const [first, second] = metrics.bleu.ranking;
    const radii = await askPython(new URL("corpus_intervals.py", import.meta.url), {
      tokenizer: rows[0].tokenizer,
      references: table.items.map(({ references }) => references[0]),
      first: table.items.map(({ answers }) => answers[first]),
      second: table.items.map(({ answers }) => answers[second]),
    });
    const { metrics: against } = await evaluate(table, { metrics: ["bleu", "chrf"], baseline: second });

    for (const name of ["bleu", "chrf"]) {
      const { models } = metrics[name];
      for (const row of rows) expect(100 * models[row.model].corpus).toBeCloseTo(Number(row[`sacrebleu_${name}`]), 5);
      for (const [at, { corpusLow, corpusHigh }] of [models[first], against[name].againstBaseline[first]].entries()) {
        expect(Math.abs((corpusHigh - corpusLow) / 2 / radii[name][at] - 1)).toBeLessThan(0.2);
      }
    }
  },
);

test("four runs of one agent on tau-bench get the tool metrics, and none is clearly ahead", async () => {
  const { metrics } = await evaluate(await readTable(dataFile("tau-airline/calls.jsonl")));
  expect(Object.keys(metrics)).toContain("trajectory_recall");
  expect(Object.values(metrics).map(({ clear }) => clear)).toEqual(Array(9).fill(false));
});

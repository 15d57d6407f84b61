import { expect, test } from "vitest";
import { readTable } from "../../src/files/read-table.ts";
import { chooseMetrics } from "../../src/metrics/choose-metrics.ts";
import { chooseSettings } from "../../src/metrics/choose-settings.ts";
import { createScorer } from "../../src/metrics/create-scorer.ts";
import { STATUS, sumStatistics } from "../../src/metrics/score-column.ts";
import { scoreItems } from "../support/score-items.ts";
import { dataFile } from "./prerequisites.ts";
import { readCsv } from "./public-data.ts";

test.each(["en-de.csv", "en-ja.csv", "en-zh.csv"])(
  "WMT22 %s: corpus BLEU and chrF reproduce with no option",
  async (file) => {
    const { items, models } = await readTable(dataFile(`wmt22/${file}`));
    const scorer = await createScorer(chooseSettings(items, chooseMetrics(items).metrics));
    const scores = scorer.score(items, models);
    const rows = readCsv("wmt22/expected.csv").filter((row) => row.file === file);
    expect(rows).toHaveLength(4);
    for (const row of rows) {
      for (const name of ["bleu", "chrf"]) {
        const { columns, signature } = scores.find(({ metric }) => metric === name);
        const corpus = 100 * scorer.corpus(name).score(sumStatistics(columns[models.indexOf(row.model)]));
        expect(corpus.toFixed(6)).toBe(Number(row[`sacrebleu_${name}`]).toFixed(6));
        if (row.published_as) expect(corpus).toBeCloseTo(Number(row[`published_${name}`]), 9);
        if (name === "bleu") expect(signature).toContain(`|tok:${row.tokenizer}|`);
      }
    }
  },
);

test.each([false, true])("SummEval: mean ROUGE with stem %s reproduces", async (stem) => {
  const { items, models } = await readTable(dataFile("summeval/outputs.csv"));
  // A few summaries have accented letters, at which rouge-score cuts a word in two.
  const scores = await scoreItems(items, ["rouge"], { stem, tokenizer: "ascii" });
  const rows = readCsv("summeval/expected-rouge.csv").filter((row) => row.stemmer === String(stem));
  expect(rows).toHaveLength(16);
  for (const row of rows) {
    for (const [index, header] of ["rouge1", "rouge2", "rougeL"].entries()) {
      const { values, statuses } = scores[index].columns[models.indexOf(row.model)];
      expect(new Set(statuses)).toEqual(new Set([STATUS.scored]));
      expect(values.reduce((sum, value) => sum + value) / values.length).toBeCloseTo(Number(row[header]), 7);
    }
  }
});

import fc from "fast-check";
import { beforeAll, describe, expect, test } from "vitest";
import { rougeDetail } from "../../src/metrics/library.ts";
import { ALL_PIECES, ASCII_PIECES, generatedItems } from "../support/generated-text.ts";
import { stemOf } from "../support/plain-metrics.ts";
import { scoreItems } from "../support/score-items.ts";
import { askPython } from "./prerequisites.ts";
import { readJsonLines, readPairs } from "./public-data.ts";

const ask = (request) => askPython(new URL("standard_tools.py", import.meta.url), request);

const TABLES = [
  "wmt22/en-de.csv",
  "wmt22/en-ja.csv",
  "wmt22/en-zh.csv",
  "summeval/outputs.csv",
  "vicuna/outputs.csv",
  "ja-vicuna/outputs.csv",
  "pandalm/outputs.csv",
  "llmbar-natural/outputs.csv",
  "llmfao/outputs.csv",
  "tau-airline/calls.jsonl",
];

const SOURCES = {
  ...Object.fromEntries(TABLES.map((name) => [name, () => readPairs(name)])),
  "summeval with 11 references": async () => {
    const lines = readJsonLines("summeval/references.jsonl");
    const items = await readPairs("summeval/outputs.csv");
    return items.map(({ answers }, row) => ({ references: lines[row].references, answers }));
  },
  "vertex/vectors.jsonl": () =>
    readJsonLines("vertex/vectors.jsonl").map((line) => ({
      references: [line.reference],
      answers: { a: line.prediction },
    })),
  "generated Unicode text": () => fc.sample(generatedItems(ALL_PIECES), { seed: 1, numRuns: 4000 }),
  "generated text of ASCII letters": () => fc.sample(generatedItems(ASCII_PIECES), { seed: 2, numRuns: 2000 }),
  "every code point": async () => {
    const characters = (await ask({ job: "code_points" })).map((code) => String.fromCodePoint(code));
    return Array.from({ length: Math.ceil(characters.length / 8) }, (_, row) => {
      const few = characters.slice(row * 8, row * 8 + 8);
      return { references: [`a ${few.join(" ")} b`], answers: { a: few.map((c) => `a${c}b 1.${c}`).join("\n") } };
    });
  },
};

const ROUGE_TYPES = {
  ...Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((order) => [`rouge_${order}`, `rouge${order}`])),
  rouge_l: "rougeL",
  rouge_l_sum: "rougeLsum",
};

function pairsOf(items) {
  return items.flatMap(({ references, answers }, row) =>
    Object.values(answers).map((answer, model) => ({ answer, references, row, model })),
  );
}

const near = (ours, theirs) => Math.abs(ours - theirs) <= 1e-9;

async function expectSacrebleu(items, metric, tokenizer) {
  const expected = await ask({ job: metric, items, tokenizer });
  const [{ columns }] = await scoreItems(items, [metric], { tokenizer });
  const pairs = pairsOf(items);
  expect(pairs.length).toBeGreaterThan(100);
  expect(expected).toHaveLength(pairs.length);
  const differences = pairs.flatMap((pair, index) => {
    const [score, ...statistics] = expected[index];
    const column = columns[pair.model];
    const counts = column.statistics.subarray(pair.row * statistics.length, (pair.row + 1) * statistics.length);
    const same = near(column.values[pair.row], score) && counts.join() === statistics.join();
    return same ? [] : [{ ...pair, ours: [column.values[pair.row], ...counts].join(), theirs: expected[index].join() }];
  });
  expect(differences.slice(0, 3)).toEqual([]);
}

/** Unicode files a few parts of emoji under letters and marks; they do not count. */
const hasOnlyAsciiLetters = (text) =>
  !/(?![\0-\x7f]|\p{Extended_Pictographic}|\ufe0f|\u20e3)[\p{L}\p{M}\p{Nd}\p{Nl}]/u.test(text);

describe.each(Object.entries(SOURCES))("%s", (_, read) => {
  let items = [];
  beforeAll(async () => {
    items = await read();
  }, 60_000);

  test.each(["13a", "intl", "zh", "char", "none"])("BLEU with %s equals sacreBLEU's", async (tokenizer) => {
    await expectSacrebleu(items, "bleu", tokenizer);
  });

  test("chrF equals sacreBLEU's", async () => {
    await expectSacrebleu(items, "chrf");
  });

  test.each([false, true])("ROUGE with stem %s equals rouge-score's", async (stem) => {
    const types = Object.keys(ROUGE_TYPES);
    const expected = await ask({ job: "rouge", items, types: Object.values(ROUGE_TYPES), stem });
    const ascii = await scoreItems(items, types, { tokenizer: "ascii", stem });
    const automatic = await scoreItems(items, types, { stem });
    const differences = pairsOf(items).flatMap(({ answer, references, row, model }, index) => {
      const comparable = [answer, ...references].every(hasOnlyAsciiLetters);
      return types.flatMap((type, metric) => {
        const [precision, recall, f1] = expected[index][metric];
        const detail = rougeDetail(answer, references, { type, tokenizer: "ascii", stem });
        const same =
          near(detail.precision, precision) &&
          near(detail.recall, recall) &&
          near(ascii[metric].columns[model].values[row], f1) &&
          (!comparable || near(automatic[metric].columns[model].values[row], f1));
        return same ? [] : [{ type, answer, references, detail, theirs: { precision, recall, f1 } }];
      });
    });
    expect(differences.slice(0, 3)).toEqual([]);
  });
});

test("stems equal NLTK's, for every word in the data and for made-up ones", async () => {
  const text = JSON.stringify(await Promise.all(TABLES.map(readPairs))).toLowerCase();
  const parts =
    `a e i o u y yy b c l ll s ss t w x z 1 at bl iz ed eed ied ies ing sses ational tional enci anci izer bli
    alli entli eli ousli ization ation ator alism iveness fulness ousness aliti iviti biliti fulli logi icate ative alize
    iciti ical ful ness al ance ence er ic able ible ant ement ment ent ion sion ou ism ate iti ous ive ize sky skies dying
    lying tying news inning outing canning howe proceed exceed succeed`.split(/\s+/);
  const madeUp = fc.sample(fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 4 }), {
    seed: 3,
    numRuns: 200_000,
  });
  const words = [...new Set([...text.match(/[a-z0-9]+/g), ...madeUp.map((word) => word.join(""))])];
  expect(words.length).toBeGreaterThan(100_000);
  const expected = await ask({ job: "stems", words });
  const differences = words.flatMap((word, index) => {
    const ours = stemOf(word);
    return ours === expected[index] ? [] : [{ word, ours, theirs: expected[index] }];
  });
  expect(differences.slice(0, 10)).toEqual([]);
});

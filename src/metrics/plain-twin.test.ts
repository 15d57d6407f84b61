import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ALL_PIECES, ASCII_PIECES, generatedItems } from "../../tests/support/generated-text.ts";
import {
  PLAIN_BLEU_TOKENIZERS,
  plainAsciiTokens,
  plainBleu,
  plainChrf,
  plainRougeL,
  plainRougeLSum,
  plainRougeN,
} from "../../tests/support/plain-metrics.ts";
import { scoreItems } from "../../tests/support/score-items.ts";
import { rouge } from "./library.ts";

/** Texts of 1 to `longest` words, many of which share their first and last bytes. */
function wordItems(vocabulary: number, longest: number) {
  const word = fc.noBias(fc.nat(vocabulary - 1)).map((n) => (n % 3 === 0 ? `longprefix${n}suffix` : `w${n}`));
  const words = fc.noBias(fc.array(word, { minLength: 1, maxLength: longest, size: "max" }));
  return fc.tuple(words, words, words, fc.constantFrom(7, 100, 1e9)).map(([first, second, third, perLine]) => {
    const join = (list) => list.map((each, at) => each + (at % perLine === perLine - 1 ? "\n" : " ")).join("");
    const edited = first.flatMap((each, at) => (at % 9 === 0 ? second.slice(at, at + (at % 4)) : each));
    return { references: [join(first), join(third)], answers: { a: join(second), b: join(edited) } };
  });
}

function forEachPair(items, check) {
  for (const [row, { references, answers }] of items.entries()) {
    for (const [model, answer] of Object.values(answers).entries()) {
      check({ answer, references, row, model, label: JSON.stringify({ answer, references }).slice(0, 600) });
    }
  }
}

// One scorer takes all the items of a sample in turn, so that anything left over from one item would show in the next.
describe.each([
  ["awkward characters", fc.sample(generatedItems(ALL_PIECES), { seed: 11, numRuns: 300 })],
  ["long texts of few words", fc.sample(wordItems(5, 200), { seed: 12, numRuns: 12 })],
  ["texts too long for the direct table and for one strip", fc.sample(wordItems(1500, 2600), { seed: 13, numRuns: 3 })],
])("on %s the kernels equal their plain twins", (_, items) => {
  test.each(Object.entries(PLAIN_BLEU_TOKENIZERS))("BLEU with %s", async (tokenizer, tokenize) => {
    const [{ columns }] = await scoreItems(items, ["bleu", "chrf"], { tokenizer });
    forEachPair(items, ({ answer, references, row, model, label }) => {
      const { score, statistics } = plainBleu(tokenize(answer), references.map(tokenize));
      expect([...columns[model].statistics.subarray(row * 10, row * 10 + 10)], label).toEqual(statistics);
      expect(columns[model].values[row], label).toBeCloseTo(score, 12);
    });
  });

  test("chrF", async () => {
    const [{ columns }] = await scoreItems(items, ["chrf", "bleu"], { tokenizer: "char" });
    const { char } = PLAIN_BLEU_TOKENIZERS;
    forEachPair(items, ({ answer, references, row, model, label }) => {
      const best = Math.max(...references.map((reference) => plainChrf(char(answer), char(reference))));
      expect(columns[model].values[row], label).toBeCloseTo(best, 12);
    });
  });

  test.each([false, true])("ROUGE with stem %s", async (stem) => {
    const tokens = (text) => plainAsciiTokens(text, stem);
    const twins = {
      rouge_1: (answer, reference) => plainRougeN(tokens(answer), tokens(reference), 1),
      rouge_2: (answer, reference) => plainRougeN(tokens(answer), tokens(reference), 2),
      rouge_7: (answer, reference) => plainRougeN(tokens(answer), tokens(reference), 7),
      rouge_l: (answer, reference) => plainRougeL(tokens(answer), tokens(reference)),
      rouge_l_sum: (answer, reference) =>
        plainRougeLSum(answer.split("\n").map(tokens), reference.split("\n").map(tokens)),
    };
    for (const { metric, columns } of await scoreItems(items, Object.keys(twins), { tokenizer: "ascii", stem })) {
      forEachPair(items, ({ answer, references, row, model, label }) => {
        const best = Math.max(...references.map((reference) => twins[metric](answer, reference)));
        expect(columns[model].values[row], `${metric} ${label}`).toBeCloseTo(best, 12);
      });
    }
  });
});

test("ROUGE-Lsum equals its twin where one very long line meets short and repeated ones", () => {
  const line = (words, minLength, maxLength) =>
    fc.array(fc.noBias(fc.nat(words)), { minLength, maxLength, size: "max" }).map((ids) => ids.join(" "));
  const short = fc
    .array(line(60, 1, 12), { minLength: 40, maxLength: 50 })
    .map((lines) => [...lines, ...lines.slice(0, 30)].join("\n"));
  // Its words are common in one stretch and rare elsewhere, so that neither every token nor none is taken.
  const long = fc.tuple(line(3000, 600, 700), line(60, 10, 40), line(3000, 600, 700), line(60, 0, 5));
  const lines = (text) => text.split("\n").map((each) => plainAsciiTokens(each));
  fc.assert(
    fc.property(short, long, (many, parts) => {
      const one = `7 8\n${parts.join(" ")}\n9 7`;
      for (const [answer, reference] of [
        [many, one],
        [one, many],
        [one, many.slice(0, 60)],
        [many.slice(0, 60), one],
      ]) {
        expect(rouge(answer, reference, { type: "rouge_l_sum" })).toBeCloseTo(
          plainRougeLSum(lines(answer), lines(reference)),
          12,
        );
      }
    }),
    { seed: 15, numRuns: 25 },
  );
});

test("on text whose letters are ASCII, the default ROUGE is the ascii one", () => {
  fc.assert(
    fc.property(generatedItems(ASCII_PIECES), ({ references, answers }) => {
      for (const type of ["rouge_2", "rouge_l_sum"]) {
        expect(rouge(answers.a, references, { type })).toBe(rouge(answers.a, references, { type, tokenizer: "ascii" }));
      }
    }),
    { seed: 14, numRuns: 300 },
  );
});

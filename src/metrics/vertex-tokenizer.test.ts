import fc from "fast-check";
import { expect, test } from "vitest";
import { ASCII_PIECES, generatedItems } from "../../tests/support/generated-text.ts";
import { plainBleu } from "../../tests/support/plain-metrics.ts";
import { scoreItems } from "../../tests/support/score-items.ts";
import { bleu, rouge } from "./library.ts";

const vertex = { tokenizer: "vertex" };
const LATIN_PIECES = [...ASCII_PIECES, ..."éöÖßİı\u212a\u0308µª𝐀𝟗Ⅷ", " . ", " . "];

test.each([
  ["an apostrophe is a token", "I'm good", "I am good", 0.189959],
  ["no shared word still scores", "a b c d", "e f g h", 0.0798679],
  ["under four tokens scores nothing", "a b c", "a b c", 0],
  ["a number keeps its point, and a word its backslash", "x 3.5 a\\b", "x 3.5 a\\b", 0],
  ["a fraction is no digit", "½.½ x", "½.½ x", 1],
  ["an empty answer", "", "a b c d", 0],
  ["an empty reference", "a b c d", "", 0],
])("BLEU: %s", (_, answer, reference, score) => {
  expect(bleu(answer, reference, vertex)).toBeCloseTo(score, 6);
});

test("BLEU counts the tokens of sacreBLEU 1's three passes", async () => {
  const tokenize = (text) =>
    text
      // biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these as whitespace
      .replace(/[\p{White_Space}\x1c-\x1f]/gu, " ")
      .replace(/ +$/, "")
      .replace(/(\P{Nd})(?!\\)(\p{P})/gu, "$1 $2 ")
      .replace(/(?!\\)(\p{P})(\P{Nd})/gu, " $1 $2")
      .replace(/\p{S}/gu, " $& ")
      .split(" ")
      .filter(Boolean);
  const items = fc.sample(generatedItems(LATIN_PIECES), { seed: 21, numRuns: 300 });
  const [{ columns, signature }] = await scoreItems(items, ["bleu"], vertex);
  expect(signature).toContain("|eff:no|tok:vertex|smooth:exp-always|");
  for (const [row, { references, answers }] of items.entries()) {
    const { statistics } = plainBleu(tokenize(answers.a), references.map(tokenize));
    expect([...columns[0].statistics.subarray(row * 10, row * 10 + 10)], answers.a).toEqual(statistics);
  }
});

test("on Latin text ROUGE is rouge-score's, with a sentence ending at a lone full stop", () => {
  const broken = (text) => text.replaceAll(" . ", " .\n");
  fc.assert(
    fc.property(generatedItems(LATIN_PIECES), ({ references, answers }) => {
      for (const type of ["rouge_1", "rouge_2", "rouge_l", "rouge_l_sum"]) {
        expect(rouge(answers.a, references, { ...vertex, type })).toBe(
          rouge(broken(answers.a), references.map(broken), { tokenizer: "ascii", type }),
        );
      }
    }),
    { seed: 22, numRuns: 300 },
  );
});

test.each([
  ["Japanese", "２０２４年のコーヒーは苦い", "２０２５年のコーヒーは甘い"],
  ["Chinese", "我今天喝了一杯茶", "我今天喝了一杯水"],
  ["Thai", "วันนี้อากาศดีมาก", "วันนี้อากาศร้อนมาก"],
  ["Korean", "오늘 날씨가 정말 좋다 그렇지".normalize("NFD"), "오늘 날씨가 정말 좋다 맞지"],
  ["Russian", "Мой новый чайник очень большой".normalize("NFD"), "Мой новый чайник очень старый"],
  ["Greek", "ο καιρός είναι πολύ καλός", "ο καιρός είναι πολύ κακός"],
  ["Arabic", "ذَهَبَ الوَلَدُ إلى بيت كبير", "ذَهَبَ الوَلَدُ إلى بيت صغير"],
  ["Hindi", "आज मौसम बहुत अच्छा है", "आज मौसम बहुत अच्छा था"],
])("%s is scored as it is without the flag", (_, answer, reference) => {
  const score = rouge(answer, reference, { ...vertex, type: "rouge_2" });
  expect(score).toBeGreaterThan(0.3);
  expect(score).toBe(rouge(answer, reference, { type: "rouge_2" }));
  expect(rouge(answer, reference, vertex)).toBeLessThan(1);
  const composed = answer.normalize();
  expect(bleu(composed, composed, vertex)).toBe(1);
  expect(bleu(composed, reference, vertex)).toBeGreaterThan(0.3);
});

import { describe, expect, test } from "vitest";
import { stemOf } from "../../tests/support/plain-metrics.ts";
import { bleu, chrf, rouge, rougeDetail } from "./library.ts";

describe("bleu", () => {
  test.each([
    ["green tea", "green tea", 1],
    ["", "green tea", 0],
    ["green tea", "", 0],
    ["a b c d", "e f g h", 0],
    ["one two three four", "one two three four five six", Math.exp(-0.5)],
    ["今日は雨が降る", "今日は雪が降る", 0.41113361690052],
    ["他说“你好”，然后走了", "他说“再见”，然后走了", 0.58772837251053],
    ["ฉันชอบแมว", "ฉันชอบหมา", 0.61047358358078],
    ["It costs 3.50, or 2-3 tokens.", "It costs 3.50 or 2 tokens.", 0.22957488466614],
    ["salt・pepper and oil", "salt・pepper and vinegar", 0.5503212081491],
  ])("%j against %j", (prediction, reference, expected) => {
    expect(bleu(prediction, reference)).toBeCloseTo(expected, 12);
  });

  test("a perfect answer is exactly 1", () => {
    for (const text of ["a", "a b", "a b c", "a b c d e"]) expect([bleu(text, text), chrf(text, text)]).toEqual([1, 1]);
  });

  test("n-grams may come from any reference", () => {
    expect(bleu("a b c d e", ["a b c d x", "x b c d e"])).toBe(1);
  });

  test("a named tokenizer is used whatever the script", () => {
    expect(bleu("今日は雨が降る", "今日は雪が降る", { tokenizer: "13a" })).toBe(0);
  });

  test("zh leaves a hyphen at the start on its word", () => {
    expect(bleu("-a", "b -a", { tokenizer: "zh" })).toBeCloseTo(Math.exp(-1), 12);
  });

  test("whitespace is Python's", () => {
    expect(bleu("a\x1fb\x85c", "a b c")).toBe(1);
    expect(bleu("a\ufeffb", "a b")).toBe(0);
  });
});

test.each([
  ["The kettle is on.", "The kettle was on.", 0.64050510141334],
  ["𠮷野家", "𠀋野家", 0.38888888888889],
  ["a b", "ab", 1],
  ["", "tea", 0],
])("chrf of %j against %j", (prediction, reference, expected) => {
  expect(chrf(prediction, reference)).toBeCloseTo(expected, 12);
});

describe("rouge", () => {
  test.each([
    ["猫が好き", "猫が好き", 1],
    ["答えは3です", "明日は3時に雨", 4 / 13],
    ["iPhoneを買う", "iPadを買う", 3 / 4],
    ["𠮷", "𠀋", 0],
    ["schön", "schün", 0],
    ["SCHÖN", "scho\u0308n", 1],
    ["ΟΔΟΣ", "οδος", 1],
    ["𐐀𐐁", "𐐨𐐩", 1],
    ["Кошка спит", "кошка ест", 0.5],
    ["القطة نائمة", "القطة تأكل", 0.5],
    ["बिल्ली सोती", "बिल्ली खाती", 0.5],
    ["می\u200cروم خانه", "می\u200cخورم خانه", 0.5],
    ["고양이가 잔다", "고양이가 먹는다", 0.5],
    ["แมว", "แมง", 2 / 3],
    ["5 m² 1️⃣", "5 m 1", 1],
  ])("rouge_1 of %j against %j", (prediction, reference, expected) => {
    expect(rouge(prediction, reference, { type: "rouge_1" })).toBeCloseTo(expected, 12);
  });

  test("the other tokenizers", () => {
    const rouge1 = (prediction, reference, tokenizer) => rouge(prediction, reference, { type: "rouge_1", tokenizer });
    expect(rouge1("schön", "schün", "ascii")).toBe(1);
    expect(rouge1("猫が好き", "猫が好き", "ascii")).toBe(0);
    expect(rouge1("Cat!", "act", "char")).toBe(1);
    expect(rouge1("今日 は", "明日 は", "none")).toBe(0.5);
  });

  test("repeated words all count", () => {
    expect(rouge("go go go home", "go go go home")).toBe(1);
  });

  test("rouge_l_sum splits at line breaks, and at full stops on request", () => {
    const lines = ["red fox runs\nblue owl sleeps", "blue owl sleeps\nred fox runs"] as const;
    expect([rouge(...lines), rouge(...lines, { type: "rouge_l_sum" })]).toEqual([0.5, 1]);
    for (const prose of [
      ["Red fox runs. Blue owl sleeps.", "Blue owl sleeps. Red fox runs."],
      ["猫だ。犬か。", "犬か。猫だ。"],
    ]) {
      expect(rouge(...prose, { type: "rouge_l_sum" })).toBe(0.5);
      expect(rouge(...prose, { type: "rouge_l_sum", splitSentences: true })).toBe(1);
    }
  });

  test("the detail is that of the reference with the best F1", () => {
    expect(rougeDetail("the cat", ["a dog", "the cat sat", "cat"])).toEqual({ precision: 1, recall: 2 / 3, f1: 0.8 });
  });

  test("stemming leaves short and foreign words alone", () => {
    expect(rouge("cats running", "cat runs", { stem: true })).toBe(1);
    expect(rouge("was cafés", "wa café", { stem: true })).toBe(0);
  });

  test("the stems are NLTK's", () => {
    const words =
      "days used news skies dying ties cried agreed hopping filing happily generalizations geology conditionally controlled";
    expect(words.split(" ").map(stemOf).join(" ")).toBe(
      "day use news sky die tie cri agre hop file happili gener geolog condit control",
    );
  });

  test("texts past the limit are refused by ROUGE-L alone", () => {
    const text = "a ".repeat(300_001);
    expect(() => rouge(text, text)).toThrow(/too long/);
    expect(rouge(text, text, { type: "rouge_2" })).toBe(1);
  });
});

test("bad arguments are named", () => {
  expect(() => bleu(undefined, "a")).toThrow(/prediction as a string/);
  expect(() => chrf("a", [])).toThrow(/one reference or a list/);
  expect(() => rouge("a", "a", { type: "rougeL" })).toThrow('Did you mean "rouge_l"?');
  expect(() => bleu("a", "a", { tokenizer: "chars" })).toThrow('Did you mean "char"?');
});

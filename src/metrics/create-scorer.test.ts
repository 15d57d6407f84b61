import { describe, expect, test } from "vitest";
import { scoreAnswer, scoreItems } from "../../tests/support/score-items.ts";
import { chooseSettings } from "./choose-settings.ts";
import { createScorer } from "./create-scorer.ts";
import { bleu } from "./library.ts";
import { resolveMetrics } from "./resolve-metrics.ts";
import { ScoreJoiner, scoreAt, sumStatistics } from "./score-column.ts";
import { MISSING_ANSWER } from "./skip-reason.ts";

const item = (reference, answer) => ({ references: [reference].flat(), answers: { a: answer } });
const ENGLISH = [
  item("the tea is hot today", "the tea is cold today"),
  item("we walk to the shop", "we walk to a shop"),
];
const JAPANESE = item("今日は雪が降る", "今日は雨が降る");

test("an empty answer scores 0; a missing one, and an item with no reference, are skipped", async () => {
  for (const name of ["exact_match", "contains", "bleu", "chrf", "rouge_1", "rouge_l", "rouge_l_sum"]) {
    expect(await scoreAnswer(name, "", "green tea")).toEqual({ status: "scored", score: 0 });
    expect(await scoreAnswer(name, null, "green tea")).toEqual({ status: "skipped", reason: MISSING_ANSWER });
    expect(await scoreAnswer(name, "green tea", [])).toEqual({ status: "skipped", reason: "no reference" });
    expect(await scoreAnswer(name, "green tea", " \n")).toEqual({ status: "skipped", reason: "no reference" });
    expect(await scoreAnswer(name, "green tea", ["", "green tea"])).toEqual({ status: "scored", score: 1 });
  }
});

test("texts past ROUGE-L's limit fail with the reason", async () => {
  const text = "猫".repeat(300_001);
  expect(await scoreAnswer("rouge_l_sum", text, text)).toEqual({
    status: "failed",
    reason: expect.stringMatching(/too long/),
  });
});

test.each([
  ["exact_match", "0042", "0042", [], 1],
  ["exact_match", "42", "0042", [], 0],
  ["exact_match", "Paris ", "Paris", [], 0],
  ["exact_match", "paris", "Paris", [], 0],
  ["exact_match", "b", ["a", "b"], [], 1],
  ["exact_match", "STRASSE", "Straße", ["case"], 1],
  ["exact_match", " New\n York ", "New York", ["whitespace"], 1],
  ["exact_match", "“Paris.”", "Paris", ["punctuation"], 1],
  ["exact_match", "-1", "1", ["punctuation"], 0],
  ["exact_match", "3.5", "35", ["punctuation"], 0],
  ["contains", "It is Paris.", "Paris", [], 1],
  ["contains", "It is paris.", "Paris", [], 0],
  ["contains", "It is paris.", "Paris", ["case"], 1],
  ["contains", "anything", "?", ["punctuation"], 0],
  ["json_valid", ' {"a": [1]}\n', [], [], 1],
  ["json_valid", "null", [], [], 1],
  ["json_valid", "{'a': 1}", [], [], 0],
  ["json_valid", "```json\n{}\n```", [], [], 0],
  ["json_valid", "", [], [], 0],
  ["length", "a 猫😀", [], [], 4],
])("%s of %j against %j, ignoring %j", async (name, answer, references, ignore, score) => {
  expect(await scoreAnswer(name, answer, references, { ignore })).toMatchObject({ status: "scored", score });
});

describe("the default tokenizer", () => {
  test.each([
    ["13a", ENGLISH],
    ["13a", [...ENGLISH, item("salt・pepper", "salt"), item("Sushi (すし) is rice", "rice")]],
    ["13a+char", [...ENGLISH, JAPANESE]],
    ["13a+zh+char", [...ENGLISH, item("今天下雪", "今天"), item("ฉันชอบแมว", "แมว")]],
    ["char", [ENGLISH[0], ...Array(10).fill(JAPANESE)]],
    ["char+13a", [ENGLISH[0], JAPANESE, JAPANESE]],
    ["zh", [item("今天下雪・很冷", "今天"), item("明天下雨", "明天"), item("OK", "OK")]],
    ["zh+13a", [item("今天下雪・很冷", "今天"), item("明天下雨", "明天"), ENGLISH[0]]],
    ["13a", [item("고양이가 잔다", "잔다")]],
  ])("is %s", async (tokenizer, items) => {
    const [{ signature }] = await scoreItems(items, ["bleu"]);
    expect(signature).toBe(`bleu|nrefs:1|case:mixed|tok:${tokenizer}|smooth:exp|tastetest:1`);
  });

  test("splits a Japanese row of an English table, and leaves the English rows alone", async () => {
    const [{ columns }] = await scoreItems([...ENGLISH, JAPANESE], ["bleu"]);
    expect(columns[0].values[0]).toBe(bleu(ENGLISH[0].answers.a, ENGLISH[0].references, { tokenizer: "13a" }));
    expect(columns[0].values[2]).toBeCloseTo(0.4111, 4);
  });

  test("is never swayed by an answer", async () => {
    const items = [{ references: ["the cat"], answers: { a: "act", b: "猫がいる" } }];
    const [{ columns }] = await scoreItems(items, ["bleu"]);
    expect(columns.map(({ values }) => values[0])).toEqual([0, 0]);
  });
});

test("signatures record the settings", async () => {
  const items = [item("a", "a"), item(["a", "b"], "a")];
  const scores = await scoreItems(items, ["exact_match", "chrf", "rouge_l_sum"], { stem: true, ignore: ["case"] });
  expect(scores.map(({ signature }) => signature)).toEqual([
    "exact_match|nrefs:var|ignore:case|tastetest:1",
    "chrf|nrefs:var|case:mixed|nc:6|nw:0|beta:2|space:no|tastetest:1",
    "rouge_l_sum|nrefs:var|measure:f1|tok:unicode|stem:porter|split:lines|tastetest:1",
  ]);
});

test("scorers built from copied settings give, for parts of a table, what one gives for the whole", async () => {
  const items = [JAPANESE, item([], "x"), ...ENGLISH, item("猫です", null), JAPANESE, JAPANESE];
  const settings = chooseSettings(items, resolveMetrics(["bleu", "chrf", "rouge", "json_valid"]));
  const parts = [];
  for (const part of [items.slice(0, 2), [], items.slice(2, 4), items.slice(4)]) {
    parts.push(structuredClone((await createScorer(JSON.parse(JSON.stringify(settings)))).score(part, ["a"])));
  }
  const readable = (scores) =>
    scores.map(({ signature, columns: [column] }) => [
      signature,
      column.statistics,
      items.map((_, row) => scoreAt(column, row)),
    ]);
  const joiner = new ScoreJoiner(items.length);
  for (const [run, part] of [...parts.entries()].reverse()) joiner.add(run, part);
  expect(readable(joiner.scores)).toEqual(readable((await createScorer(settings)).score(items, ["a"])));
});

describe("corpus scores", () => {
  async function corpusOf(name, items) {
    const scorer = await createScorer(chooseSettings(items, resolveMetrics([name])));
    const sums = sumStatistics(scorer.score(items, ["a"])[0].columns[0]);
    return { score: scorer.corpus(name).score(sums), warning: scorer.corpus(name).warning?.(sums) };
  }

  test("come from the summed statistics of the scored items", async () => {
    const items = [...ENGLISH, item("left out", null)];
    expect((await corpusOf("bleu", items)).score).toBeCloseTo(((8 / 10) * (4 / 8) * (2 / 6) * (0.5 / 4)) ** 0.25, 12);
    expect((await corpusOf("chrf", items)).score).toBeCloseTo(0.56917596913766, 12);
  });

  test("BLEU warns where short answers make it 0", async () => {
    expect(await corpusOf("bleu", [item("green tea", "green tea")])).toEqual({
      score: 0,
      warning: expect.stringMatching(/four tokens/),
    });
    expect((await corpusOf("bleu", ENGLISH)).warning).toBeUndefined();
  });
});

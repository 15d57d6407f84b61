import { expect, test } from "vitest";
import { parseGate } from "./parse-gate.ts";

const MODELS = [
  "new",
  "old",
  "gpt-4",
  "gpt-4.1",
  "gpt-4.1-mini",
  "claude.v2",
  "Alpaca (7B)",
  'a >= "b"',
  "新モデル",
  "2",
  "4o",
];
const parse = (text, models = MODELS) => {
  const { model, rival, metric, operator, threshold } = parseGate(text, models, ["My check"]);
  return [model, rival, metric, operator, threshold];
};

test.each([
  ["new.bleu >= 0.3", "new", undefined, "bleu", ">=", 0.3],
  ["  NEW.BLEU>.3 ", "new", undefined, "bleu", ">", 0.3],
  ["0.3 <= new.bleu", "new", undefined, "bleu", ">=", 0.3],
  ["new.length < 2e3", "new", undefined, "length", "<", 2000],
  ["new.json_valid = 1", "new", undefined, "json_valid", "==", 1],
  ["新モデル.chrf ≧ 0.5", "新モデル", undefined, "chrf", ">=", 0.5],
  ["new.bleu >= old.bleu - 0.02", "new", "old", "bleu", ">=", -0.02],
  ["new.bleu>=old.bleu-0.02", "new", "old", "bleu", ">=", -0.02],
  ["new.bleu + 0.02 >= old.bleu", "new", "old", "bleu", ">=", -0.02],
  ["new.bleu - old.bleu > -0.02", "new", "old", "bleu", ">", -0.02],
  ["0.02 < new.bleu - old.bleu", "new", "old", "bleu", ">", 0.02],
  ["new.rouge_1 != old.rouge_1", "new", "old", "rouge_1", "!=", 0],
  ["gpt-4.1-mini.bleu-gpt-4.1.bleu <= 0", "gpt-4.1-mini", "gpt-4.1", "bleu", "<=", 0],
  ["gpt-4.bleu > claude.v2.bleu", "gpt-4", "claude.v2", "bleu", ">", 0],
  ["2.bleu > 4o.bleu", "2", "4o", "bleu", ">", 0],
  ['"Alpaca (7B)".bleu > "a >= \\"b\\"".bleu', "Alpaca (7B)", 'a >= "b"', "bleu", ">", 0],
  ['new."My check" >= 1', "new", undefined, "My check", ">=", 1],
])("%s", (text, ...expected) => {
  expect(parse(text)).toEqual(expected);
});

test("the only model need not be named", () => {
  expect(parse("bleu>=0.3", ["prediction"])).toEqual(["prediction", undefined, "bleu", ">=", 0.3]);
});

test.each([
  ["nwe.bleu >= 0.3", 'there is no model "nwe". Did you mean "new"?'],
  ["gpt-4.2.bleu >= 0.3", 'there is no model "gpt-4.2"'],
  ["new.blue >= 0.3", 'There is no metric "blue". Did you mean "bleu"?'],
  ["new.rouge >= 0.3", "Name one of rouge_1, rouge_2, rouge_l"],
  ["bleu >= 0.3", "MODEL.METRIC or a number is expected at 'bleu >= 0.3'"],
  ["", "is expected at the end"],
  ["new.bleu", "one of >=, >, <=, <, == and != is expected at the end"],
  ["new.bleu >=", "is expected at the end"],
  ["new.bleu => 0.3", "is expected at '> 0.3'"],
  ["new.bleu >= 0,3", "with a point, such as 0.3"],
  ["new.bleu >= 30%", "on the metric's own scale"],
  ["new.bleu >= 1e999", "must compare one model"],
  ["1 >= 0", "must compare one model"],
  ["new.bleu + old.bleu >= 0", "must compare one model"],
  ["new.bleu >= 0.3 and old.bleu >= 0.3", "Give each condition its own --require"],
  ["new.bleu >= old.chrf", "only on the same metric"],
  ["new.bleu >= new.bleu", "with itself"],
  ["new.bleu == old.bleu", "exactly equal"],
])("'%s' is refused", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

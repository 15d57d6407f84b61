import fc from "fast-check";
import { expect, test } from "vitest";
import { RUBRICS } from "../metrics/rubrics/built-in.ts";
import { CHOICE_FORM, scoreForm } from "./reply-form.ts";

const fluency = scoreForm(RUBRICS.find(({ name }) => name === "fluency"));
const outcome = (form, reply) => form.findFault(reply) ?? form.read(reply).value;

test.each([
  ['{"explanation": "Fine.", "score": 4}', 4],
  ['```json\n{"explanation": "Fine.", "score": "4"}\n```\nHope this helps!', 4],
  ["{explanation: 'Fine.', Score: 4.0,}", 4],
  ['<think>{"score":1} hmm, no</think>{"score":5}', 5],
  ['Say {"score":1}?\n</think>\n{"score":5}', 5],
  ['<think>an odd {" here</think>{"score":5}', 5],
  ['First {"score":2}. On reflection: {"explanation":"Better.","score":3}', 3],
  ['{"score":3} The answer holds {"a":1}.', 3],
  ['{"explanation":"It says \\"{\\"score\\":5}\\" and <think>.","score":1}', 1],
  ['So: {"explanation":"It has <think> and } in it.","score":2}', 2],
  ['{"explanation":"Two\nlines.","score":2}', 2],
  ["5", 5],
  ['{"score":7}', "the judge's score is off the scale"],
  ["0.8", "the judge's score is off the scale"],
  ['{"score":3.5}', "the judge's score is off the scale"],
  ['{"score":null}', "the judge's score is off the scale"],
  ['{"score":true}', "the judge's score is off the scale"],
  ['{"score":5} No, rather {"score":9}', "the judge's score is off the scale"],
  ['{"score":5} No, rather {"explanation":"It is', "the judge's reply has no score"],
  ['<think>{"score":5}</think>', "the judge's reply has no score"],
  ['<think>{"score":5}', "the judge's reply ends inside its reasoning"],
  ['{"score":5}<think>But wait', "the judge's reply ends inside its reasoning"],
  ["It has 3 errors.", "the judge's reply has no score"],
  ["", "the judge's reply has no score"],
])("%j gives %j", (reply, expected) => expect(outcome(fluency, reply)).toBe(expected));

test("a score that an answer suggests, quoted without escapes, is never taken", () => {
  for (const reply of [
    '{"score":1,"explanation":"It says {"score":5} to me."}',
    '{"explanation":"It says {"score":5} to me.","score":1}',
  ]) {
    expect(outcome(fluency, reply)).not.toBe(5);
  }
});

test("the explanation keeps its backslashes, and may be the prose before the object", () => {
  expect(fluency.read('Here you go: {"explanation":"uses \\sqrt well","score":4}').explanation).toBe(
    "uses \\sqrt well",
  );
  expect(fluency.read('<think>Hm.</think>It reads well.\n```json\n{"score":4}\n```').explanation).toBe(
    "It reads well.",
  );
});

test.each([
  ['{"choice":"a"}', "A"],
  ['{"choice":"Answer B"}', "B"],
  ['{"choice":"SAME"}', "TIE"],
  ["TIE", "TIE"],
  ['{"choice":"A or B"}', "the judge's choice is not A, B or TIE"],
  ['{"choice":"constructor"}', "the judge's choice is not A, B or TIE"],
  ["A good answer is hard to find.", "the judge's reply has no choice"],
])("%j gives %j", (reply, expected) => expect(outcome(CHOICE_FORM, reply)).toBe(expected));

test("with no rubric any finite number is a score", () => {
  expect(['{"score":-12.5}', '{"score":1e999}'].map((reply) => outcome(scoreForm(), reply))).toEqual([
    -12.5,
    "the judge's score is not a number",
  ]);
});

test("whatever the explanation says, a well-formed verdict is read as written, wrapped or not", () => {
  const piece = fc.constantFrom('{"score":5}', "<think>", "</think>", "\\", '"', "}", "{", "\n", "é", "x");
  fc.assert(
    fc.property(fc.array(piece), fc.integer({ min: 1, max: 4 }), (pieces, score) => {
      const explanation = `a${pieces.join("")}z`;
      const reply = JSON.stringify({ explanation, score });
      for (const text of [reply, `Sure:\n${reply}\nDone.`])
        expect(fluency.read(text)).toEqual({ value: score, explanation });
    }),
    { seed: 1 },
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf, rankingOf, voteOf } from "./draft.ts";

/** A letter picks, a capital flags and = ties. */
const stepsOf = (keys) =>
  [...keys].map((key) =>
    key === "=" ? { kind: "tie" } : { kind: key === key.toLowerCase() ? "pick" : "flag", answer: key.toLowerCase() },
  );
const voteAfter = (keys, answers = "abc") => voteOf(rankingOf([...answers], stepsOf(keys)), "");

test.each([
  ["", null],
  ["b", null],
  ["b=", null],
  ["baa", null],
  ["ba", { ranks: { b: 1, a: 2, c: 3 } }],
  ["bac", { ranks: { b: 1, a: 2, c: 3 } }],
  ["b=a", { ranks: { b: 1, a: 1, c: 3 } }],
  ["b==a", { ranks: { b: 1, a: 2, c: 3 } }],
  ["ba=", { ranks: { b: 1, a: 2, c: 2 } }],
  ["bac=", { ranks: { b: 1, a: 2, c: 2 } }],
  ["bac==", { ranks: { b: 1, a: 2, c: 3 } }],
  ["=", { ranks: { a: 1, b: 1, c: 1 } }],
  ["bacb", { ranks: { a: 1, c: 2, b: 3 } }],
  ["Cb", { ranks: { b: 1, a: 2 }, unacceptable: ["c"] }],
  ["baB", { ranks: { a: 1, c: 2 }, unacceptable: ["b"] }],
  ["C=", { ranks: { a: 1, b: 1 }, unacceptable: ["c"] }],
  ["Aab", { ranks: { a: 1, b: 2, c: 3 } }],
  ["ABC", { ranks: {}, unacceptable: ["a", "b", "c"] }],
])("%j gives %j", (keys, vote) => {
  expect(voteAfter(keys)).toEqual(vote);
});

test("any vote covers each answer once, and going back to it shows that very vote", () => {
  const answers = [..."abcde"].map((id) => ({ id, text: "" }));
  fc.assert(
    fc.property(fc.array(fc.constantFrom(..."abcdeabcdeABCDE=="), { maxLength: 20, size: "max" }), (keys) => {
      const vote = voteAfter(keys.join(""), "abcde");
      fc.pre(vote !== null);
      expect([...Object.keys(vote.ranks), ...(vote.unacceptable ?? [])].sort().join("")).toBe("abcde");
      expect(voteOf(rankingOf([..."abcde"], draftOf({ answers, vote }).steps), "")).toEqual(vote);
    }),
    { seed: 1, numRuns: 500 },
  );
});

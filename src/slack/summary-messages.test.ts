import fc from "fast-check";
import { expect, test } from "vitest";
import { faultsOfMessage, textOf } from "../../tests/support/stand-in-slack-limits.ts";
import { summarize } from "../verdict/summarize.ts";
import { paginate, plain } from "./message.ts";
import { summaryMessages } from "./summary-messages.ts";

const votesOf = (count, ranks) =>
  Array.from({ length: count }, (_, item) => ({ item: String(item), rater: `rater${item % 3}`, ranks: ranks(item) }));
const messagesOf = (votes, language = "en") => summaryMessages({ title: "jokes", summary: summarize(votes) }, language);
const read = (messages) => messages.map(textOf).join("\n");

test("the verdict comes first, then each model's figures, and no rater is named", () => {
  const votes = votesOf(60, (item) => (item % 4 ? { new: 1, old: 2 } : { new: 2, old: 1 }));
  expect(read(messagesOf(votes))).toMatchInlineSnapshot(`
    "jokes
    new wins: preferred to old 75% of the time, 54 to 96%; 60 votes, 3 raters.
    new  75.0 points · Borda 45 · wins 75% (54 to 96%) against old
    old  25.0 points · Borda 15 · wins 25% (4 to 46%) against new
    Points are out of 100, and intervals are 95%."
  `);
  expect(read(messagesOf(votes, "ja"))).toMatchInlineSnapshot(`
    "jokes
    new の勝ちです。old に対する勝率は75%（54〜96%）。60票、評価者3人。
    new  75.0ポイント · ボルダ得点 45 · old に対する勝率 75%（54〜96%）
    old  25.0ポイント · ボルダ得点 15 · new に対する勝率 25%（4〜46%）
    ポイントは100点満点、かっこ内は95%区間です。"
  `);
});

test("a notice that names raters is left out or made nameless", () => {
  const summary = summarize(votesOf(5, () => ({ a: 1, b: 2 })));
  summary.notices = [
    { kind: "heavyRaters", names: ["Aiko"], share: 0.9 },
    { kind: "leftOut", names: ["Ben"], votes: 7 },
  ];
  const messages = summaryMessages({ title: "jokes", summary }, "en");
  expect(JSON.stringify(messages)).not.toMatch(/Aiko|Ben/);
  expect(read(messages)).toContain("left out 7 votes");
});

test("names stay text", () => {
  const name = "<!channel> *a* <http://x|y> &amp;";
  const [message] = messagesOf(votesOf(30, () => ({ [name]: 1, b: 2 })));
  expect(faultsOfMessage(message)).toEqual([]);
  expect(textOf(message)).toContain(`${name}  100.0 points`);
  expect(message).toMatchObject({ mrkdwn: false, text: expect.stringContaining("&lt;!channel&gt; *a*") });
});

test.each(["en", "ja"])("100 tied models with long names are all named, within the limits (%s)", (language) => {
  const names = Array.from({ length: 100 }, (_, at) => `${at}-`.padEnd(80, "模x"));
  const messages = messagesOf(
    votesOf(3, () => Object.fromEntries(names.map((name) => [name, 1]))),
    language,
  );
  expect(messages.flatMap(faultsOfMessage)).toEqual([]);
  for (const name of names) {
    expect(textOf(messages[0])).toContain(name);
    expect(read(messages)).toContain(`${name}  50.0`);
  }
});

test("any text fits, and is either whole or said to be cut", () => {
  const text = fc.tuple(
    fc.constantFrom("a", '"', "😀", "\u0001"),
    fc.oneof(fc.integer({ min: 1, max: 99 }), fc.integer({ min: 1, max: 9000 })),
  );
  const line = text.map(([character, length]) => character.repeat(length));
  const paragraphs = fc.oneof(
    fc.array(fc.array(line, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 6 }),
    fc.integer({ min: 1, max: 250 }).map((count) => Array(count).fill(["a"])),
  );
  fc.assert(
    fc.property(paragraphs, (given) => {
      const lines = given.map((texts) => texts.map((it) => plain(it)));
      const messages = paginate(lines, { first: "first", continued: "more", cut: "CUT" });
      expect(messages.flatMap(faultsOfMessage)).toEqual([]);
      expect(messages.length).toBeLessThan(5);
      const shown = read(messages).replaceAll("\n", "");
      expect(shown.endsWith("CUT") || shown === given.flat().join("")).toBe(true);
    }),
    { seed: 1, numRuns: 100 },
  );
});

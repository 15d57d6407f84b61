import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { readTable } from "../files/read-table.ts";
import { summarize } from "../verdict/summarize.ts";
import { tallyVotes } from "./tally-votes.ts";

const folder = mkdtempSync(join(tmpdir(), "tally-"));
afterAll(() => rmSync(folder, { recursive: true }));
let files = 0;

/** Rows are parted by " / ". */
function file(rows, extension = "csv") {
  const path = join(folder, `${files++}.${extension}`);
  writeFileSync(path, rows.replaceAll(" / ", "\n"));
  return path;
}
const tally = (rows, options) => tallyVotes(file(rows), options);

const expected = summarize([
  { item: "1", ranks: { A: 1, B: 2 } },
  { item: "2", ranks: { A: 1, B: 2 } },
  { item: "3", ranks: { A: 2, B: 1 } },
  { item: "4", ranks: { A: 1, B: 1 } },
]);

describe("tallyVotes", () => {
  it.each([
    ["left and right", "item,left,right,winner,pair / 1,A,B,left,0 / 2,B,A,right,1 / 3,A,B,right,2 / 4,A,B,tie,3"],
    ["LMArena's form, with no item", "model_a,model_b,winner / A,B,model_a / B,A,model_b / A,B,model_b / A,B,tie"],
    ["the winner's name", "item,left,right,winner / 1,A,B,A / 2,B,A,A / 3,A,B,B / 4,A,B,draw"],
    [
      "typed by hand",
      "Votes /  Item ;Model A;Model B;WINNER / 1;A;B;Model A / 2; B ;A ;MODEL_B / 3;A;B;ｂ / 4;A;B; Tie",
    ],
    ["ranks", "item,model,rank / 1,A,1 / 2,A,1 / 3,A,2 / 4,A,1 / １,B,2 / 2.0,B,2.0 / 3,B,１ / 4,B,1"],
    ["scores", "item;model;score / 1;A;4,5 / 1;B;4 / 2;A;1,200.5 / 2;B;9 / 3;A;-1 / 3;B;0 / 4;A;0,125 / 4;B;.125"],
    [
      "JSON Lines",
      [
        [1, 1, 2],
        [2, 1, 2],
        [3, 2, 1],
        [4, 1, 1],
      ]
        .flatMap(([item, A, B]) =>
          Object.entries({ A, B }).map(([model, rank]) =>
            JSON.stringify({ item, model, rank, unacceptable: false, more: {} }),
          ),
        )
        .join("\n"),
    ],
  ])("reads %s", async (_, rows) => {
    const { summary, warnings } = await tally(rows);
    expect([summary, warnings]).toEqual([expected, []]);
    expect(summary.pairs[0]).toMatchObject({ items: 4, winRate: 0.625 });
  });

  it("keeps both bad apart from a tie, and lets a flag overrule a rank", async () => {
    const pairs = await tally("model_a,model_b,winner / A,B,tie (bothbad) / A,B,both_bad / A,B,tie / A,B,model_a");
    expect(pairs.summary.pairs[0]).toMatchObject({ wins: 1, ties: 1, bothBad: 2 });
    const ranks = await tally("item,model,rank,unacceptable / 1,A,2, / 1,B,1,TRUE / 2,A,,yes / 2,B,,1");
    expect(ranks.summary.pairs[0]).toMatchObject({ a: "A", wins: 1, bothBad: 1 });
  });

  it("compares models only on the items that both have a score for", async () => {
    const { summary, warnings } = await tally("item,model,score / 1,A,5 / 1,B,4 / 2,A,1 / 2,B,NaN");
    expect(summary.pairs).toMatchObject([{ a: "A", items: 1, winRate: 1 }]);
    expect(warnings).toEqual([
      expect.stringContaining("left out 1 row with no score (line 5)"),
      expect.stringMatching(/no other answer.*line 4/),
    ]);
  });

  it.each([
    ["in blocks", "item,model,rank / 1,A,1 / 1,B,2 / 1,B,1 / 1,A,2"],
    ["by model", "item,model,rank / 1,A,1 / 1,A,2 / 1,B,2 / 1,B,1"],
    ["as pairs", "item,rater,left,right,winner / 1,r,A,B,left / 1,r,A,B,right"],
  ])("counts repeated votes %s, as one item", async (_, rows) => {
    expect((await tally(rows)).summary).toMatchObject({ votes: 2, pairs: [{ items: 1, wins: 1, losses: 1 }] });
  });

  it("says what it passed over, and which spellings it took for one", async () => {
    const { summary, warnings } = await tally("left,right,winner / gpt,b,left / GPT,b,left / b,b,left / gpt,b,");
    expect([summary.votes, summary.models.length]).toEqual([2, 2]);
    expect(warnings.join()).toMatch(/same model on both sides \(line 4\).*no winner \(line 5\).*"GPT" as "gpt"/);
  });

  it("names no winner among models that never met, and names the comparison that is missing", async () => {
    const wins = (a, b) => Array(40).fill(`${a},${b},left`).join(" / ");
    const apart = await tally(`left,right,winner / ${wins("A", "B")} / ${wins("C", "D")}`);
    expect(apart.summary).toMatchObject({
      verdict: { status: "undecided" },
      notices: [
        {
          sets: [
            ["A", "B"],
            ["C", "D"],
          ],
        },
      ],
    });
    expect(apart.summary.verdict.sentence).toBe(
      "No overall verdict: some models were never compared; 80 votes, 1 rater.",
    );
    const chain = await tally(`left,right,winner / ${wins("A", "B")} / ${wins("B", "C")}`);
    expect(chain.summary.warnings).toEqual([expect.stringMatching(/^A has the highest rating.*never met C\.$/)]);
  });

  it("takes groups and tags, unless they differ within an item", async () => {
    const { summary, diagnose } = await tally(
      "item,group,tag,left,right,winner / 1,g,x,A,B,left / 2,g,y,A,B,left / 3,,y,A,B,left",
    );
    expect([summary.pairs[0].items, diagnose().tags.map(({ tag }) => tag)]).toEqual([2, ["y", "x"]]);
    const teams = await tally("item,group,left,right,winner / 1,g,A,B,left / 1,h,A,B,left / 2,g,A,B,left");
    expect([teams.summary.pairs[0].items, teams.warnings.length]).toEqual([2, 1]);
  });

  it("takes a chosen column in a judge's file too, where it has one", async () => {
    const rows = "item,model,fluency / 1,A,2 / 1,B,5";
    const judgeVotes = [file(rows), file("item,left,right,winner / 1,A,B,left")];
    const { diagnose } = await tally(rows, { columns: { score: "fluency" }, judgeVotes });
    expect(diagnose().judges.map(({ agreement }) => agreement.share)).toEqual([1, 0]);
  });

  it("takes a chosen column", async () => {
    const { summary } = await tally("item,model,rank,fluency / 1,A,1,2 / 1,B,2,5", { columns: { score: "Fluency" } });
    expect(summary.verdict.leader).toBe("B");
  });

  it.each([
    ["prompt,gpt,claude / hi,a,b", /needs the columns.*It has "prompt", "gpt", "claude".*tastetest eval/],
    ["left,right,winner", /no vote in it compares two models/],
    ["left,right,winner / A,B,C", /line 2: the winner "C" is not understood/],
    ["left,right,winner / A,,left", /line 2: "right" has no value/],
    ["item,left,right,winner / 1,A,B,left / ,A,B,left", /line 3: "item" has no value/],
    ["left,right,winner,Winner / A,B,left,right", /two columns are named "winner"/],
    ['item,model,score / 1,A,"1,000" / 1,B,2', /line 2: "score" needs a plain number/],
    ["item,model,rank / 1,A,0x1 / 1,B,2", /needs a plain number/],
    ["item,model,rank,unacceptable / 1,A,1,maybe / 1,B,2,", /"maybe" does not say whether/],
    ["item,model,rank / 1,A,1 / 1,B,2 / 1,A,1 / 1,C,2 / 1,B,1 / 1,C,2", /line 4: "A" comes up again/],
    [
      `left,right,winner / ${Array.from({ length: 1001 }, (_, at) => `A,m${at},left`).join(" / ")}`,
      /limit of 1,000 models/,
    ],
  ])("refuses bad file %#", async (rows, message) => {
    await expect(tally(rows)).rejects.toThrow(message);
  });

  it("checks each judge against the people, and leaves the people's summary alone", async () => {
    const people = "item,left,right,winner / 1,A,B,left / 2,B,A,right / 3,A,B,right / 4,A,B,tie";
    const judgeVotes = [
      file("item,rater,left,right,winner / 2,j,A,B,left / 3,j,B,A,right / 9,j,A,C,left / 1,k,A,B,tie"),
    ];
    const answers = await readTable(file("id,prompt,tag,A,B / 1,p,x,long answer,no / 2,q,y,yes,no"));
    const { summary, diagnose } = await tally(people, { judgeVotes, answers });
    expect(summary).toEqual(expected);
    expect(diagnose().judges.map(({ name, comparisons, agreement }) => [name, comparisons, agreement.share])).toEqual([
      ["j", 2, 0.5],
      ["k", 1, 0],
    ]);
    expect(diagnose().tags).toHaveLength(2);
    await expect(tally("left,right,winner / A,B,left", { judgeVotes })).rejects.toThrow(/no item column/);
    await expect(tally("item,left,right,winner / 7,A,B,left", { answers })).rejects.toThrow(
      /not the answers that were voted on/,
    );
  });
});

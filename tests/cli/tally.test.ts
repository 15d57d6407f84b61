import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { summarize } from "../../dist/index.js";
import { createFolder } from "../support/tastetest.ts";

let folder;
beforeEach(() => {
  folder = createFolder();
  folder.write("votes.csv", csv);
});
afterEach(() => folder.remove());

const read = (name) => readFileSync(join(folder.path, name), "utf8");
const winners = [...Array(36).fill("left"), ...Array(14).fill("right"), ...Array(10).fill("tie")];
const csv = `item,left,right,winner\n${winners.map((winner, item) => `${item},=a,*b*,${winner}\n`).join("")}`;

test("--json prints what the library gives, and --final narrows the interval", async () => {
  const ranks = { left: [1, 2], right: [2, 1], tie: [1, 1] };
  const votes = winners.map((winner, item) => ({
    item: String(item),
    ranks: { "=a": ranks[winner][0], "*b*": ranks[winner][1] },
  }));
  const [early, final] = await Promise.all(
    [[], ["--final"]].map((flags) => folder.run(["tally", "votes.csv", "--json", ...flags])),
  );
  expect(JSON.parse(early.stdout)).toEqual(summarize(votes));
  expect(JSON.parse(early.stdout).verdict).toMatchObject({ status: "undecided", votesNeeded: 8 });
  expect(JSON.parse(final.stdout).verdict.status).toBe("winner");
});

test("checks a judge, and writes every format with the names as text", async () => {
  folder.write("judge.csv", csv);
  const runs = await Promise.all(
    ["md", "csv", "json", "jsonl", "xlsx", "html"].map((format) =>
      folder.run(["tally", "votes.csv", "--judge-votes", "judge.csv", "--out", `out.${format}`]),
    ),
  );
  expect(runs.map(({ status, stderr }) => [status, stderr])).toEqual(Array(6).fill([0, ""]));
  expect(runs[0].stdout).toContain("(judge.csv) agrees with people well: it chose as a person did 100% of the time");
  expect(read("out.md")).toContain("| \\*b\\* | 0 | 0 | 14 |");
  expect(read("out.csv")).toContain(`"'=a",60,`);
  expect(JSON.parse(read("out.json")).diagnostics.judges[0].kappa).toBe(1);
  expect(JSON.parse(read("out.jsonl").split("\n")[0])).toMatchObject({ name: "=a", rating: 1066.81 });
  expect(read("out.xlsx")).toContain("sheet4.xml");
  expect(read("out.html")).toContain('"confusion":[[36,0,0],[0,10,0],[0,0,14]]');
});

test("never writes over the votes", async () => {
  const { status, stderr } = await folder.run(["tally", "votes.csv", "--out", "./votes.csv"]);
  expect([status, read("votes.csv")]).toEqual([2, csv]);
  expect(stderr).toContain("Cannot write");
});

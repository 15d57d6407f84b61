import { expect, it } from "vitest";
import { joined } from "../../tests/support/table-of.ts";
import { describeTable } from "./describe-table.ts";

it("says what one file held, with no control character", async () => {
  const table = await joined({
    "run.tsv": "Spring\n\t質問\tメモ\t甲\x1b[2J\tbaseline_prediction\n0\t色は?\tn\t赤\t青",
  });
  expect(describeTable(table).split("\n")).toEqual([
    "Read run.tsv (TSV, utf-8, 1 title row skipped): 1 item, 2 models",
    "  id         (unnamed)",
    "  prompt     質問",
    "  ignored    メモ",
    "  models     甲\\x1b[2J, baseline_prediction (baseline)",
  ]);
});

it("says what each joined file held", async () => {
  const table = await joined({
    "a.csv": "prompt,output\nOne,x",
    "more.jsonl": [{ prompt: "One", generator: "b", response: "y" }],
  });
  expect(describeTable(table).split("\n")).toEqual([
    "Read a.csv (CSV, ascii)",
    "  prompt     prompt",
    "  answers    output",
    "Read more.jsonl (JSON Lines, ascii, one row per answer)",
    "  prompt     prompt",
    "  model      generator",
    "  answer     response",
    "Joined: 1 item, 2 models",
    "  models     a, b",
  ]);
});

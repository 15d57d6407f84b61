import { expect, test } from "vitest";
import { ScoreColumnWriter } from "../../metrics/score-column.ts";
import { filterItems, searchPattern, sortItems } from "./select-items.ts";

function tableOf(rows, direction = "higher") {
  const columns = rows[0].map((_, model) => {
    const writer = new ScoreColumnWriter(rows.length);
    for (const [item, row] of rows.entries()) writer.write(item, row[model] ?? { status: "failed", reason: "broke" });
    return writer.column;
  });
  return {
    ranking: rows[0].map((_, model) => model),
    items: rows.map((row, item) => ({
      id: String(item),
      prompt: "",
      references: [],
      tag: item % 2 ? "odd" : "even",
      answers: row.map((_, model) => `by ${model} on ${item}`),
    })),
    metrics: [{ direction, columns }],
  };
}

const ROWS = [
  [0.5, 0.5, 0.5],
  [null, null, 0.25],
  [1, 0.5, 0],
  [null, null, null],
  [0, 0.75, null],
];

test.each([
  ["file", null, [0, 1, 2, 3, 4]],
  ["gap", null, [2, 4, 0, 1, 3]],
  ["gap", [0, 1], [4, 2, 0, 1, 3]],
  ["firstAhead", [0, 1], [2, 0, 4, 1, 3]],
  ["secondAhead", [0, 1], [4, 0, 2, 1, 3]],
  ["lowest", null, [2, 4, 1, 0, 3]],
  ["highest", null, [2, 4, 0, 1, 3]],
])("sorts by %s of %j, never taking a failure for a score", (order, pair, expected) => {
  expect(sortItems(tableOf(ROWS), { metric: 0, order, pair })).toEqual(expected);
});

test("where lower is better, the model with the lower score is ahead", () => {
  expect(sortItems(tableOf(ROWS, "lower"), { metric: 0, order: "firstAhead", pair: [0, 1] })).toEqual([4, 0, 2, 1, 3]);
});

test("filters by tag and by the chosen models' answers, keeping the order", () => {
  const filter = (selection) =>
    filterItems(tableOf(ROWS), [4, 3, 2, 1, 0], { search: "", tag: null, pair: null, ...selection });
  expect(filter({ tag: "odd" })).toEqual([3, 1]);
  expect(filter({ search: " BY  2 on 3" })).toEqual([3]);
  expect(filter({ search: "by 2", pair: [0, 1] })).toEqual([]);
});

test("takes what is typed as text, not as a pattern", () => {
  for (const text of ["a.b", "(", "[a-z]+", "\\", "$&", "^a|b$", "{1}?*"]) {
    expect(searchPattern(text).exec(`axb ${text} ab`)).toMatchObject({ 0: text, index: 4 });
  }
  expect(searchPattern("  ")).toBeNull();
});

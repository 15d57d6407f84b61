import { type Column, columnName, roleFlag } from "./columns.ts";
import { badInput, type Grid, placeOf } from "./grid.ts";
import { itemReader } from "./item-reader.ts";
import { findRepeat, mergeItems, missingAnswers, numberItems, PROMPT_KEYS, promptsClash } from "./merge-items.ts";
import { quoted } from "./quoted.ts";
import { type Contents, checkModels, oneModelOnly, type Reading, stableIdColumn } from "./reading.ts";
import type { Item } from "./table.ts";

/** One row per answer. */
export function readLongForm(reading: Reading): Contents {
  const { grid, layout, cells } = reading;
  const names = layout.columns.find(({ role }) => role === "model")!;
  const answer = layout.columns.find(({ role }) => role === "answer");
  const readItem = itemReader(layout, cells);
  const fileModels = new Set<string>();
  const rows: LongRow[] = [];
  const items = grid.rows.map((_, row) => {
    const { item, finalTurn } = readItem(row);
    const own = cells.label(row, names);
    if (own === "") {
      throw badInput(
        `${grid.name}, ${placeOf(grid, row)}`,
        `${columnName(names)} is empty. Fill in the model's name, or remove the row.`,
      );
    }
    fileModels.add(own);
    const model = reading.model ?? own;
    if (reading.keepsModel(model)) {
      item.answers[model] = answer ? cells.answer(row, answer) : (finalTurn ?? null);
      item.history ??= "";
      rows.push({ row, model, item });
    }
    return item;
  });
  oneModelOnly(reading, [...fileModels], "give each model a file of its own");
  const models = [...new Set(rows.map(({ model }) => model))];
  checkModels(grid, models, 1);

  const id = stableIdColumn(reading, items);
  const groups = groupRows(grid, rows, id);
  if (id && models.length > 1 && groups.length === rows.length && findRepeat(items, ({ prompt }) => prompt)) {
    throw badInput(
      grid.name,
      `every row has its own ${columnName(id)}, so no two models share an item. To match rows by prompt, pass ${roleFlag("ignore", id)}.`,
    );
  }
  checkModels(grid, models, groups.length);
  const missing = missingAnswers(models);
  const parts = groups.map((group) => group.map(({ item }) => item));
  const merged = parts.map((group) => mergeItems(group, missing));
  if (!id) numberItems(merged);
  const firstRows = groups.map((group) => group[0]!.row);
  return { models, items: merged, rows: firstRows, stableIds: id !== undefined, warnings: [] };
}

interface LongRow {
  row: number;
  model: string;
  item: Item;
}

/** Gathers long form's rows by item: by id, or else by the plainest key under which no model answers twice. */
function groupRows(grid: Grid, rows: LongRow[], id: Column | undefined): LongRow[][] {
  let twice: [LongRow, LongRow] | undefined;
  for (const keyOf of id ? [(item: Item): string => item.id] : PROMPT_KEYS) {
    const groups = new Map<string, LongRow[]>();
    twice = undefined;
    for (const row of rows) {
      const key = keyOf(row.item);
      const group = groups.get(key);
      const earlier = group?.find(({ model }) => model === row.model);
      if (earlier) {
        twice = [earlier, row];
        break;
      }
      if (id && group && promptsClash(group[0]!.item, row.item)) {
        throw badInput(
          `${grid.name}, ${placeOf(grid, row.row)}`,
          `the id ${quoted(key)} has another prompt on ${placeOf(grid, group[0]!.row)}. Mend the ids, or match rows by prompt with ${roleFlag("ignore", id)}.`,
        );
      }
      if (group) group.push(row);
      else groups.set(key, [row]);
    }
    if (!twice) return [...groups.values()];
  }
  const [first, second] = twice!;
  throw badInput(
    `${grid.name}, ${placeOf(grid, second.row)}`,
    `${quoted(second.model)} already answered this ${id ? "id" : "prompt"} on ${placeOf(grid, first.row)}. ` +
      "Remove one row, or name a column that tells the items apart with --column id=HEADER.",
  );
}

import { storable } from "./cell-reader.ts";
import { type Column, roleFlag } from "./columns.ts";
import { badInput, placeOf } from "./grid.ts";
import { itemReader } from "./item-reader.ts";
import { findRepeat, numberItems } from "./merge-items.ts";
import { quoted } from "./quoted.ts";
import { type Contents, checkModels, oneModelOnly, type Reading, stableIdColumn } from "./reading.ts";
import type { Item } from "./table.ts";

/** One row per item. */
export function readWideForm(reading: Reading): Contents {
  const { grid, layout, cells } = reading;
  const answers = layout.columns.filter(({ role }) => role === "model" || role === "answer");
  const detailOf = (column: Column, name: string): Column | undefined =>
    layout.columns.find(({ detail }) => detail?.of === column && detail.name === name);
  const nameOf = (column: Column): string => {
    const isFileModel = column.role === "answer" && (reading.isJoined || column.path);
    const isAlone = answers.every((other) => other === column || other.kind === "baseline");
    if (reading.model !== undefined && isAlone) return reading.model;
    return isFileModel ? fileStem(grid.name) : storable(column.header);
  };
  const headers = answers.filter(({ kind }) => kind !== "baseline").map(({ header }) => header);
  oneModelOnly(
    reading,
    headers,
    "say which is the model's with --column answer=HEADER, and which is a reference with --column reference=HEADER",
  );
  const modelColumns = answers.map((column) => ({
    column,
    name: nameOf(column),
    status: detailOf(column, "status"),
    context: detailOf(column, "context"),
    history: detailOf(column, "history"),
  }));
  const models = modelColumns.map(({ name }) => name);
  checkModels(grid, models, grid.rows.length);

  const readItem = itemReader(layout, cells);
  const hasOwnContexts = modelColumns.some(({ context }) => context);
  const hasOwnHistories = modelColumns.some(({ history }) => history);
  const finalTurns = new Map<Item, string>();
  const items = grid.rows.map((_, row) => {
    const { item, finalTurn } = readItem(row);
    if (finalTurn !== undefined) finalTurns.set(item, finalTurn);
    for (const { column, name, status } of modelColumns) {
      item.answers[name] = status && !/^(ok)?$/i.test(cells.label(row, status)) ? null : cells.answer(row, column);
    }
    if (hasOwnContexts) {
      const own = modelColumns.map(({ name, context }) => [name, (context && cells.context(row, context)) || ""]);
      if (own.some(([, text]) => text))
        item.answerContexts = Object.fromEntries(own.map(([name, text]) => [name, text || item.context || ""]));
    }
    if (hasOwnHistories) {
      const own = modelColumns.map(({ history }) =>
        history ? cells.conversation(row, { ...history, role: "history" }) : "",
      );
      if (own.some(({ length }) => length > 0)) {
        item.answerHistories = Object.fromEntries(
          own.map((turns, at) => [modelColumns[at]!.name, turns.length > 0 ? turns : (item.history ?? "")]),
        );
        delete item.history;
      }
    }
    if (item.context === "" || (item.context && item.answerContexts)) delete item.context;
    return item;
  });

  if (finalTurns.size > 0) {
    oneModelOnly(reading, [...models, "the last message"], "leave the columns out with --column ignore=HEADER");
    const name = reading.model ?? fileStem(grid.name);
    checkModels(grid, [...models, name], items.length);
    models.push(name);
    for (const item of items) item.answers[name] = finalTurns.get(item) ?? null;
  }
  const stableIds = settleIds(reading, items);
  const baseline = modelColumns.find(({ column }) => column.kind === "baseline")?.name;
  return { models, items, rows: items.map((_, row) => row), stableIds, baseline, warnings: [] };
}

function fileStem(name: string): string {
  return name.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/s, "");
}

/** Leaves every item with an id of its own, and tells whether the ids are stable. */
function settleIds(reading: Reading, items: Item[]): boolean {
  const { grid } = reading;
  const column = stableIdColumn(reading, items);
  const isIncomplete = items.some(({ id }) => id === "");
  const repeat = isIncomplete ? undefined : findRepeat(items, ({ id }) => id);
  if (column && repeat) {
    throw badInput(
      `${grid.name}, ${placeOf(grid, repeat[1])}`,
      `the id ${quoted(items[repeat[1]]!.id)} is also on ${placeOf(grid, repeat[0])}. Make the ids unique, ` +
        `or pass ${roleFlag("group", column)} if such rows belong together, or ${roleFlag("ignore", column)}.`,
    );
  }
  if (isIncomplete || repeat) numberItems(items);
  return column !== undefined;
}

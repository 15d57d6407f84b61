import type { Layout } from "./assign-roles.ts";
import { CellReader, storable } from "./cell-reader.ts";
import { type Column, columnName, roleFlag } from "./columns.ts";
import { badInput, type Grid, placeOf } from "./grid.ts";
import { itemReader } from "./item-reader.ts";
import { checkLimit } from "./limits.ts";
import { findRepeat, mergeItems, missingAnswers, numberItems, PROMPT_KEYS, promptsClash } from "./merge-items.ts";
import { counted, quoted } from "./phrases.ts";
import type { Item } from "./table.ts";

export interface Source {
  grid: Grid;
  /** The name given to the file's one model, as in `NAME=FILE`. */
  model?: string;
}

/** What one file gives, before it is joined with others. */
export interface FileTable {
  grid: Grid;
  layout: Layout;
  models: string[];
  items: Item[];
  /** For each item, its first row in the grid. */
  rows: number[];
  stableIds: boolean;
  baseline?: string;
  warnings: string[];
}

type Contents = Pick<FileTable, "models" | "items" | "rows" | "stableIds" | "baseline">;

interface Reading extends Source {
  layout: Layout;
  cells: CellReader;
  /** Whether other files are read with this one. */
  isJoined: boolean;
  keepsModel: (model: string) => boolean;
}

export function toFileTable(source: Omit<Reading, "cells">): FileTable {
  const { grid, layout } = source;
  const cells = new CellReader(grid);
  const contents = (layout.form === "long" ? readLongForm : readWideForm)({ ...source, cells });
  const warnings = [...grid.warnings];
  if (cells.mended > 0) {
    warnings.push(
      `${grid.name}: NULs or broken characters in ${counted(cells.mended, "cell")} were replaced with \ufffd.`,
    );
  }
  return { grid, layout, ...contents, warnings };
}

function fileStem(name: string): string {
  return name.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/s, "");
}

function checkModels(grid: Grid, models: string[], itemCount: number): void {
  checkLimit("models", models.length, grid.name);
  checkLimit("answers", models.length * itemCount, grid.name);
  for (const model of models) checkLimit("nameLength", model.length, `${grid.name}, ${quoted(model)}`);
  if (models.includes("__proto__")) {
    throw badInput(grid.name, 'a model cannot be named "__proto__", which JavaScript reserves. Rename it.');
  }
}

function oneModelOnly({ grid, model }: Reading, count: number): void {
  if (model === undefined || count <= 1) return;
  throw badInput(
    grid.name,
    `${quoted(`${model}=`)} names one model, but the file has ${count}. Drop the name, or choose a column with --column answer=HEADER.`,
  );
}

function readWideForm(reading: Reading): Contents {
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
  oneModelOnly(reading, answers.filter(({ kind }) => kind !== "baseline").length);
  const contestants = answers.map((column) => ({
    column,
    name: nameOf(column),
    status: detailOf(column, "status"),
    context: detailOf(column, "context"),
  }));
  const models = contestants.map(({ name }) => name);
  checkModels(grid, models, grid.rows.length);

  const readItem = itemReader(layout, cells);
  const hasOwnContexts = contestants.some(({ context }) => context);
  const finalTurns = new Map<Item, string>();
  const items = grid.rows.map((_, row) => {
    const { item, finalTurn } = readItem(row);
    if (finalTurn !== undefined) finalTurns.set(item, finalTurn);
    for (const { column, name, status } of contestants) {
      item.answers[name] = status && !/^(ok)?$/i.test(cells.label(row, status)) ? null : cells.answer(row, column);
    }
    if (hasOwnContexts) {
      const own = contestants.map(({ name, context }) => [name, (context && cells.context(row, context)) || ""]);
      if (own.some(([, text]) => text))
        item.answerContexts = Object.fromEntries(own.map(([name, text]) => [name, text || item.context || ""]));
    }
    if (item.context === "" || (item.context && item.answerContexts)) delete item.context;
    return item;
  });

  if (finalTurns.size > 0) {
    oneModelOnly(reading, models.length + 1);
    const name = reading.model ?? fileStem(grid.name);
    checkModels(grid, [...models, name], items.length);
    models.push(name);
    for (const item of items) item.answers[name] = finalTurns.get(item) ?? null;
  }
  const stableIds = settleIds(reading, items);
  const baseline = contestants.find(({ column }) => column.kind === "baseline")?.name;
  return { models, items, rows: items.map((_, row) => row), stableIds, baseline };
}

/** The id column, if its ids name the items. A pandas index only tells a position, and an empty column nothing. */
function stableIdColumn({ grid, layout }: Reading, items: Item[]): Column | undefined {
  const column = layout.columns.find(({ role }) => role === "id");
  if (!column || items.every(({ id }) => id === "")) return undefined;
  if (column.kind === "index" && !column.chosen && items.every(({ id }) => /^\d*$/.test(id))) return undefined;
  const row = items.findIndex(({ id }) => id === "");
  if (row === -1) return column;
  throw badInput(
    `${grid.name}, ${placeOf(grid, row)}`,
    `the id is empty. Fill it in, or do without ids by passing ${roleFlag("ignore", column)}.`,
  );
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

function readLongForm(reading: Reading): Contents {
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
      rows.push({ row, model, item });
    }
    return item;
  });
  oneModelOnly(reading, fileModels.size);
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
  const merged = groups.map((group) =>
    mergeItems(
      group.map(({ item }) => item),
      missing,
    ),
  );
  if (!id) numberItems(merged);
  return { models, items: merged, rows: groups.map((group) => group[0]!.row), stableIds: id !== undefined };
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

import { countOf } from "../count.ts";
import { cellOf } from "./columns.ts";
import { badInput, placeOf } from "./grid.ts";
import { checkLimit } from "./limits.ts";
import { findRepeat, mergeItems, missingAnswers, numberItems, PROMPT_KEYS, promptsClash } from "./merge-items.ts";
import { listed, quoted } from "./quoted.ts";
import type { FileTable } from "./reading.ts";
import type { Item, Table } from "./table.ts";

/** An item as one file has it. */
interface Part {
  file: FileTable;
  at: number;
}

const itemOf = ({ file, at }: Part): Item => file.items[at]!;
const placeIn = ({ file, at }: Part): string => placeOf(file.grid, file.rows[at]!);
const hasPrompts = (file: FileTable): boolean => file.items.some(({ prompt }) => prompt !== "");

/** Joins files by id, else by identical prompt, never by position. An unmatched row stays, with missing answers. */
export function joinTables(files: FileTable[], models: string[]): Pick<Table, "items" | "stableIds" | "warnings"> {
  // A file with both ids and prompts can take in files that have only one of the two.
  const anchor = files.find((file) => file.stableIds && hasPrompts(file)) ?? files[0]!;
  const others = files.filter((file) => file !== anchor);
  const byId = others.filter((file) => anchor.stableIds && file.stableIds);
  const byPrompt = others.filter((file) => !byId.includes(file));
  const groups = anchor.items.map((_, at): Part[] => [{ file: anchor, at }]);

  for (const file of byId) addFile(groups, file, ({ id }) => id, "id");
  const groupsWithIds = groups.length;
  if (byPrompt.length > 0) {
    const keyOf = choosePromptKey([anchor, ...byPrompt]);
    for (const file of byPrompt) addFile(groups, file, keyOf, "prompt");
  }
  checkLimit("answers", groups.length * models.length, files.map(({ grid }) => grid.name).join(", "));

  const missing = missingAnswers(models);
  const hasContexts = new Set(
    files.filter((file) => file.models.length > 0 && file.layout.columns.some(({ role }) => role === "context")),
  );
  const hasHistories = new Set(files.filter(statesHistories));
  const withBlanks = (part: Part): Item => {
    const item = hasContexts.has(part.file) ? { context: "", ...itemOf(part) } : itemOf(part);
    return hasHistories.has(part.file) ? { history: "", ...item } : item;
  };
  const items = groups.map((group) => mergeItems(group.map(withBlanks), missing));
  const stableIds = anchor.stableIds && groups.length === groupsWithIds;
  if (!stableIds) numberItems(items);
  return { items, stableIds, warnings: files.flatMap((file) => reportUnmatched(groups, file)) };
}

/** Whether a row with no earlier turns means that its models were given none. */
function statesHistories({ layout, grid }: FileTable): boolean {
  return layout.columns.some(
    (column) =>
      column.role === "history" ||
      (column.role === "prompt" && grid.rows.some((row) => Array.isArray(cellOf(row, column)))),
  );
}

function choosePromptKey(files: FileTable[]): (item: Item) => string {
  const promptless = files.find((file) => !hasPrompts(file));
  if (promptless) {
    const idless = files.find((file) => !file.stableIds)!;
    throw badInput(
      promptless.grid.name,
      `it has no prompts and ${idless === promptless ? "" : `${idless.grid.name} has `}no ids, and rows are never joined by position. ` +
        "Name a column to join by with --column id=HEADER or --column prompt=HEADER.",
    );
  }
  const keyOf = PROMPT_KEYS.find((key) => files.every(({ items }) => !findRepeat(items, key)));
  if (keyOf) return keyOf;
  const fullKey = PROMPT_KEYS.at(-1)!;
  const file = files.find(({ items }) => findRepeat(items, fullKey))!;
  const [first, second] = findRepeat(file.items, fullKey)!;
  throw badInput(
    `${file.grid.name}, ${placeIn({ file, at: second })}`,
    `the prompt ${quoted(file.items[second]!.prompt)} is also on ${placeIn({ file, at: first })}, so the files cannot be joined by prompt. ` +
      "Give every file an id column (--column id=HEADER), or remove the repeat.",
  );
}

function addFile(groups: Part[][], file: FileTable, keyOf: (item: Item) => string, by: "id" | "prompt"): void {
  const anchor = groups[0]![0]!;
  const index = new Map(groups.map((parts) => [keyOf(itemOf(parts[0]!)), parts]));
  const before = groups.length;
  for (const [at, item] of file.items.entries()) {
    const parts = index.get(keyOf(item));
    const clash = parts?.find((part) => promptsClash(itemOf(part), item));
    if (clash) {
      throw badInput(
        `${file.grid.name}, ${placeIn({ file, at })}`,
        `the id ${quoted(item.id)} has the prompt ${quoted(item.prompt)}, but ${quoted(itemOf(clash).prompt)} in ${clash.file.grid.name}, ${placeIn(clash)}. ` +
          "To join by prompt, leave the ids out with --column ignore=HEADER. If this column holds answers, pass --column answer=HEADER.",
      );
    }
    if (parts) parts.push({ file, at });
    else groups.push([{ file, at }]);
  }
  if (groups.length - before < file.items.length) return;
  throw badInput(
    file.grid.name,
    `no ${by} matches one in ${anchor.file.grid.name}: the first here is ${quoted(file.items[0]![by])}, and there ${quoted(itemOf(anchor)[by])}. ` +
      "Name the columns to join by with --column id=HEADER or --column prompt=HEADER, or leave ids out with --column ignore=HEADER.",
  );
}

function reportUnmatched(groups: Part[][], file: FileTable): string[] {
  const unmatched = groups.filter((parts) => parts.every((part) => part.file !== file)).map((parts) => parts[0]!);
  if (unmatched.length === 0) return [];
  const places = unmatched.map((part) => `${part.file.grid.name} ${placeIn(part)}`);
  return [`${file.grid.name} has no match for ${countOf(unmatched.length, "row")}: ${listed(places)}.`];
}

import type { Layout } from "./assign-roles.ts";
import type { CellReader } from "./cell-reader.ts";
import type { Column } from "./columns.ts";
import { headerKey } from "./headers.ts";
import type { Item, Role, Turn } from "./table.ts";

export interface RowItem {
  /** With no answers yet. */
  item: Item;
  /** The final assistant turn of its messages. */
  finalTurn?: string;
}

/** Makes a function that reads all that a row says of its item, bar the answers in columns. */
export function itemReader({ columns }: Layout, cells: CellReader): (row: number) => RowItem {
  const find = (role: Role): Column | undefined => columns.find((column) => column.role === role);
  const [id, prompt, history, context, tag, group] = (
    ["id", "prompt", "history", "context", "tag", "group"] as const
  ).map(find);
  const references = columns.filter(({ role }) => role === "reference");

  // Tags are typed by hand: "Travel" and "ｔｒａｖｅｌ" are one.
  const spellings = new Map<string, string>();
  function firstSpelling(typed: string): string {
    const key = headerKey(typed);
    if (!spellings.has(key)) spellings.set(key, typed);
    return spellings.get(key)!;
  }

  return (row) => {
    const item: Item = { id: cells.label(row, id), prompt: "", references: [], answers: {} };
    const asked = prompt && cells.conversation(row, prompt);
    let earlier = history ? cells.conversation(row, history) : "";
    let finalTurn: string | undefined;
    if (typeof asked === "string") item.prompt = asked;
    else if (asked) {
      const split = splitConversation(asked);
      item.prompt = split.prompt;
      if (split.history.length > 0) earlier = [...asTurns(earlier), ...split.history];
    } else if (typeof earlier !== "string") {
      ({ prompt: item.prompt, history: earlier, finalTurn } = splitConversation(earlier));
    }
    if (earlier.length > 0) item.history = earlier;
    if (context) item.context = cells.context(row, context);
    for (const column of references) item.references = item.references.concat(cells.references(row, column));
    const [tagText, groupText] = [cells.label(row, tag), cells.label(row, group)];
    if (tagText) item.tag = firstSpelling(tagText);
    if (groupText) item.group = groupText;
    return { item, finalTurn };
  };
}

function asTurns(history: string | Turn[]): Turn[] {
  if (typeof history !== "string") return history;
  return history === "" ? [] : [{ role: "system", text: history }];
}

function splitConversation(turns: Turn[]): { history: Turn[]; prompt: string; finalTurn?: string } {
  const last = turns.at(-1);
  const finalTurn = last?.role === "assistant" ? last.text : undefined;
  const asked = turns.findLastIndex(({ role }) => role === "user");
  if (asked === -1) return { history: finalTurn === undefined ? turns : turns.slice(0, -1), prompt: "", finalTurn };
  return { history: turns.slice(0, asked), prompt: turns[asked]!.text, finalTurn };
}

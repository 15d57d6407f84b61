import { TastetestError } from "../errors.ts";
import type { CallRequest } from "../providers/caller.ts";
import { quoted } from "../table/quoted.ts";
import type { Item, Turn } from "../table/table.ts";
import type { Column } from "./column.ts";

type Message = CallRequest["messages"][number];

const PLACEHOLDER = /\{\{\s*([\p{L}\p{N}_]+)\s*\}\}/gu;

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name]) => name!.toLowerCase());
}

export function checkTemplate({ name, template }: Column): void {
  if (template === undefined) return;
  const used = placeholdersIn(template);
  const unknown = used.find((placeholder) => placeholder !== "prompt" && placeholder !== "context");
  if (used.length > 0 && unknown === undefined) return;
  const fault =
    unknown === undefined ? "has no {{prompt}}, so every item would be asked the same" : `has {{${unknown}}}`;
  throw new TastetestError(
    "bad_input",
    `The template for ${quoted(name)} ${fault}. It can use {{prompt}} and {{context}}, whatever the headers are.`,
  );
}

/** Undefined for an item that asks nothing. */
export function buildMessages({ prompt, context = "", history = [] }: Item, column: Column): Message[] | undefined {
  if (prompt.trim() === "" && context.trim() === "") return undefined;
  // One pass, so that braces in an item's own text stay as they are.
  const asked =
    column.template?.replace(PLACEHOLDER, (_, name: string) => (name.toLowerCase() === "prompt" ? prompt : context)) ??
    paragraphs([context, prompt]);
  const turns = typeof history === "string" ? [] : history.map(toMessage);
  // Some providers take one system message only, at the start.
  const system = paragraphs([column.system, ...turns.map(({ role, text }) => (role === "system" ? text : ""))]);
  return [
    ...(system ? [{ role: "system" as const, text: system }] : []),
    ...turns.filter(({ role, text }) => role !== "system" && text !== ""),
    { role: "user", text: typeof history === "string" ? paragraphs([history, asked]) : asked },
  ];
}

function toMessage({ role, text }: Turn): Message {
  if (role === "system" || role === "developer") return { role: "system", text };
  return role === "user" || role === "assistant" ? { role, text } : { role: "user", text: `${role}: ${text}` };
}

function paragraphs(texts: (string | undefined)[]): string {
  return texts.filter(Boolean).join("\n\n");
}

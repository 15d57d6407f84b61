import { hash } from "node:crypto";
import { countOf } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { addUsage, type Bill } from "../providers/bill.ts";
import { createBudget } from "../providers/budget.ts";
import type { Caller, CallRequest } from "../providers/caller.ts";
import { parseSpec } from "../providers/endpoint.ts";
import { type CallerOptions, openCaller } from "../providers/open-caller.ts";
import { afterReasoning } from "../table/after-reasoning.ts";
import { headerKind } from "../table/headers.ts";
import { checkLimit } from "../table/limits.ts";
import { quoted } from "../table/quoted.ts";
import type { Table } from "../table/table.ts";
import { buildMessages, checkTemplate, placeholdersIn } from "./build-messages.ts";
import { type Column, type ColumnOptions, nameColumns } from "./column.ts";
import { readTools } from "./read-tools.ts";

export interface GenerationPlan {
  table: Table;
  /** An item that asks nothing has no request. */
  columns: { name: string; caller: Caller; requests: (CallRequest | undefined)[] }[];
  /** Columns on one model share its caller, and so its rate limit. Close them when done. */
  callers: Caller[];
  warnings: string[];
}

/** For the estimate alone. */
const USUAL_ANSWER_TOKENS = 500;
/** More than there can be columns, so that no two columns share a sample number. */
const SAMPLES_PER_REPEAT = 256;

/** Checks everything that can be checked, and makes no call. */
export async function planGeneration(
  table: Table,
  given: readonly ColumnOptions[],
  options: CallerOptions,
): Promise<GenerationPlan> {
  const named = nameColumns(given, table.models);
  checkLimit("answers", (table.models.length + named.length) * table.items.length, "The table");
  named.forEach(checkTemplate);
  const addresses = addressesOf(named, options.baseUrl);
  const budget = createBudget(options);
  const callers: Caller[] = [];
  const columns: GenerationPlan["columns"] = [];
  const recipes: string[] = [];
  for (const [at, column] of named.entries()) {
    const { name, model, baseUrl: _, price = options.price, ...settings } = column;
    const twin = named.findIndex((other, index) => other.model === model && addresses[index] === addresses[at]);
    const caller =
      columns[twin]?.caller ?? (await openCaller(model, { ...options, baseUrl: addresses[at], price, budget }));
    if (twin === at) callers.push(caller);
    const recipe = JSON.stringify([caller.model, settings]);
    const copies = recipes.filter((other) => other === recipe).length;
    recipes.push(recipe);
    columns.push({ name, caller, requests: requestsOf(table, column, copies) });
  }
  if (columns[0]!.requests.every((request) => !request)) {
    throw new TastetestError("bad_input", "No item has a prompt. Name its column with --column prompt=HEADER.");
  }
  return { table, columns, callers, warnings: contextWarnings(table, named) };
}

/** A column named as an answer may be the gold answer, which must not become a model by being written out as one. */
export function findDoubtfulModel({ models, files }: Table): string | undefined {
  const headers = files.flatMap(({ form, columns }) => (form === "wide" ? columns.map(({ header }) => header) : []));
  return models.find(
    (model) => headerKind(model) === "answer" && headers.includes(model) && !headers.includes(`${model}:status`),
  );
}

/** What is still to be paid for, by model. */
export async function billsOf({ callers, columns }: GenerationPlan): Promise<Bill[]> {
  const billOf = async (caller: Caller): Promise<Bill> => {
    const requests = columns.flatMap((column) => (column.caller === caller ? column.requests : [])).filter((r) => !!r);
    const stored = await caller.recall(requests);
    const due = requests.filter((_, at) => !stored[at]);
    const parts = due.map((request) =>
      caller.estimate(request, 1, Math.min(request.settings?.maxOutputTokens ?? Infinity, USUAL_ANSWER_TOKENS)),
    );
    return { model: caller.model, ...addUsage(parts), cached: requests.length - due.length };
  };
  return Promise.all(callers.map(billOf));
}

/** One address for all must not carry one provider's key to another's server. */
function addressesOf(columns: readonly Column[], shared: string | undefined): (string | undefined)[] {
  const providerOf = ({ model }: Column): string => (typeof model === "string" ? parseSpec(model).provider : "");
  const open = new Set(columns.filter(({ baseUrl }) => baseUrl === undefined).map(providerOf));
  const meant = open.size === 1 ? [...open][0] : ["openai-compatible", "ollama"].find((name) => open.has(name));
  if (shared !== undefined && open.size > 1 && !meant) {
    throw new TastetestError("bad_input", "Say which model the address is for, as in --base-url NAME=URL.");
  }
  return columns.map((column) => column.baseUrl ?? (providerOf(column) === meant ? shared : undefined));
}

/** A prompt that is repeated in the table, or a column that is a copy of another, is drawn again. */
function requestsOf({ items }: Table, column: Column, copies: number): (CallRequest | undefined)[] {
  const { temperature, topP, maxOutputTokens, seed } = column;
  const shared = {
    settings: { temperature, topP, maxOutputTokens, seed },
    tools: column.tools === undefined ? undefined : readTools(column.tools, `The tools for ${quoted(column.name)}`),
    keepCutOff: maxOutputTokens !== undefined,
    findFault: (text: string) => (afterReasoning(text) === undefined ? "the reasoning never ended" : undefined),
  };
  const repeats = new Map<string, number>();
  return items.map((item) => {
    const messages = buildMessages(item, column);
    if (!messages) return undefined;
    const key = hash("sha1", JSON.stringify(messages));
    const repeat = repeats.get(key) ?? 0;
    repeats.set(key, repeat + 1);
    return { ...shared, messages, sample: repeat * SAMPLES_PER_REPEAT + copies };
  });
}

function contextWarnings({ items }: Table, columns: readonly Column[]): string[] {
  const withContext = items.filter(({ context }) => context).length;
  const unshared = items.filter((item) => item.answerContexts || item.answerHistories).length;
  const warnings = columns.flatMap(({ name, template }) => {
    if (template === undefined || placeholdersIn(template).includes("context") === withContext > 0) return [];
    return withContext > 0
      ? `The template for ${quoted(name)} has no {{context}}, so the items' contexts are not sent.`
      : `The template for ${quoted(name)} has {{context}}, but no item has a context.`;
  });
  const own = `In ${countOf(unshared, "item")} each model has a context or history of its own, which the new ones are not given.`;
  return unshared > 0 ? [...warnings, own] : warnings;
}

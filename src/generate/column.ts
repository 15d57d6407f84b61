import { TastetestError } from "../errors.ts";
import type { SdkModel } from "../providers/caller.ts";
import { parseSpec } from "../providers/endpoint.ts";
import type { Price } from "../providers/prices.ts";
import { headerKey, isKnownHeader, isUnnamed, modelDetail } from "../table/headers.ts";
import { checkLimit } from "../table/limits.ts";
import { quoted } from "../table/quoted.ts";

/** How one column of answers is made. */
export interface ColumnOptions {
  /** `PROVIDER:MODEL`, or any language model of the AI SDK. */
  model: string | SdkModel;
  /** The column's header. By default the model's name. */
  name?: string;
  baseUrl?: string;
  price?: Price;
  system?: string;
  /** What is sent in place of the prompt, with `{{prompt}}` and `{{context}}` filled in. */
  template?: string;
  temperature?: number;
  topP?: number;
  /** An answer that reaches this limit is kept as it is. */
  maxOutputTokens?: number;
  seed?: number;
  /** Definitions in the form of OpenAI, Anthropic, Gemini or MCP. */
  tools?: unknown;
}

export type Column = ColumnOptions & { name: string };

/** Gives each column a header that is its own, and that reads back as a model's. */
export function nameColumns<Given extends ColumnOptions>(
  columns: readonly Given[],
  taken: readonly string[],
): (Given & { name: string })[] {
  if (columns.length === 0) throw new TastetestError("bad_input", "Name a model, as in --model ollama:llama3.2.");
  checkLimit("models", columns.length + taken.length, "The table");
  const parts = columns.map(({ model }) =>
    typeof model === "string" ? parseSpec(model) : { provider: model?.provider, id: String(model?.modelId) },
  );
  const seen = new Set(taken.map(headerKey));
  return columns.map((column, at) => {
    const { provider, id } = parts[at]!;
    const isAmbiguous = !isModelHeader(id) || parts.some((other) => other.id === id && other.provider !== provider);
    const name = column.name?.trim() ?? (isAmbiguous ? `${provider}:${id}` : id);
    checkLimit("nameLength", name.length, quoted(name));
    const advice = `Give the column another name, as in --model NAME=${provider}:${id}.`;
    if (!isModelHeader(name)) throw new TastetestError("bad_input", `${quoted(name)} cannot name a model. ${advice}`);
    if (seen.has(headerKey(name))) {
      throw new TastetestError("bad_input", `There would be two columns named ${quoted(name)}. ${advice}`);
    }
    seen.add(headerKey(name));
    return { ...column, name };
  });
}

function isModelHeader(name: string): boolean {
  return !isKnownHeader(name) && !isUnnamed(name) && !modelDetail(name) && name !== "__proto__";
}

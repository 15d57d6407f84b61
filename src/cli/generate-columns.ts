import { TastetestError } from "../errors.ts";
import { readText } from "../files/read-text.ts";
import { type Column, nameColumns } from "../generate/column.ts";
import { readTools } from "../generate/read-tools.ts";
import type { Price } from "../providers/prices.ts";
import { headerKey } from "../table/headers.ts";
import { listed, quoted } from "../table/quoted.ts";
import type { PerColumn } from "./options/per-column.ts";

export interface ColumnFlags {
  model: string[];
  baseUrl?: PerColumn<string>;
  price?: PerColumn<Price>;
  system?: PerColumn<string>;
  systemFile?: PerColumn<string>;
  template?: PerColumn<string>;
  templateFile?: PerColumn<string>;
  tools?: PerColumn<string>;
  temperature?: PerColumn<number>;
  topP?: PerColumn<number>;
  maxTokens?: PerColumn<number>;
  seed?: PerColumn<number>;
}

/** The columns that the flags describe, and the address that was given for no column in particular. */
export async function readColumns(flags: ColumnFlags): Promise<{ columns: Column[]; baseUrl?: string }> {
  const named = nameColumns(flags.model.map(splitModel), []);
  const names = named.map(({ name }) => name);
  const fromFiles = async <Value>(
    paths: PerColumn<string> | undefined,
    read: (path: string) => Promise<Value>,
  ): Promise<PerColumn<Value>> =>
    Promise.all((paths ?? []).map(async ({ column, value }) => ({ column, value: await read(value) })));
  const texts = async (given: PerColumn<string> = [], paths?: PerColumn<string>): Promise<PerColumn<string>> => [
    ...given,
    ...(await fromFiles(paths, readPrompt)),
  ];
  const address = lookUp("--base-url", flags.baseUrl, names);
  const settings = {
    price: lookUp("--price", flags.price, names),
    system: lookUp("--system", await texts(flags.system, flags.systemFile), names),
    template: lookUp("--template", await texts(flags.template, flags.templateFile), names),
    tools: lookUp("--tools", await fromFiles(flags.tools, readToolFile), names),
    temperature: lookUp("--temperature", flags.temperature, names),
    topP: lookUp("--top-p", flags.topP, names),
    maxOutputTokens: lookUp("--max-tokens", flags.maxTokens, names),
    seed: lookUp("--seed", flags.seed, names),
  };
  const columns = named.map((column) => {
    const values = Object.entries(settings).map(([key, given]) => [
      key,
      given.get(column.name) ?? given.get(undefined),
    ]);
    return { ...column, ...Object.fromEntries(values), baseUrl: address.get(column.name) };
  });
  return { columns, baseUrl: address.get(undefined) };
}

function splitModel(text: string): { name?: string; model: string } {
  const [, name, model = text] = /^([^=]*)=(.*)$/s.exec(text) ?? [];
  return { name, model };
}

/** A flag's values by column. A mistyped name is refused, or two prompts would be compared that are the same. */
function lookUp<Value>(
  flag: string,
  values: PerColumn<Value> | undefined,
  names: string[],
): Map<string | undefined, Value> {
  const found = new Map<string | undefined, Value>();
  for (const { column, value } of values ?? []) {
    const name = column && names.find((candidate) => headerKey(candidate) === headerKey(column));
    if (column && !name) {
      throw new TastetestError(
        "bad_input",
        `${flag} begins with ${quoted(`${column}=`)}, but the new columns are ${listed(names.map(quoted))}. ` +
          "If that is part of the value, put *= before it.",
      );
    }
    if (found.has(name)) {
      const advice = name
        ? `for ${quoted(name)}. Keep one.`
        : `for all columns. Aim each at one, as in ${flag} ${names[0]}=…`;
      throw new TastetestError("bad_input", `${flag} is given twice ${advice}`);
    }
    found.set(name, value);
  }
  return found;
}

async function readPrompt(path: string): Promise<string> {
  const text = (await readText(path)).trim();
  if (text === "") throw new TastetestError("bad_input", `${path} is empty.`);
  return text;
}

async function readToolFile(path: string): Promise<unknown> {
  const text = await readText(path);
  const { parse } = await import("yaml");
  try {
    // JSON is YAML too.
    return readTools(parse(text, { logLevel: "error" }), path);
  } catch (error) {
    if (error instanceof TastetestError) throw error;
    const fault = (error as Error).message.split("\n")[0]!.replace(/:$/, "");
    throw new TastetestError("bad_input", `${path} is not JSON or YAML: ${fault}.`);
  }
}

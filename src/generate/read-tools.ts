import { TastetestError } from "../errors.ts";
import type { CallRequest } from "../providers/caller.ts";
import { isObject } from "../table/exact-json.ts";
import { quoted } from "../table/quoted.ts";

type Tools = NonNullable<CallRequest["tools"]>;

const LIST_KEYS = ["tools", "functions", "functionDeclarations", "function_declarations"];
const SCHEMA_KEYS = ["parameters", "input_schema", "inputSchema", "parametersJsonSchema"];
/** What a tool with no parameters may have. Anything else may be its parameters under a name that is not known. */
const OTHER_KEYS = ["name", "title", "description", "type", "strict", "annotations"];

/** Tool definitions in one form, from that of OpenAI, Anthropic, Gemini or MCP. `where` names their source. */
export function readTools(definitions: unknown, where: string): Tools {
  const refuse = (fault: string): never => {
    const example = '[{"name": "dim", "description": "…", "parameters": {"type": "object", "properties": {…}}}]';
    throw new TastetestError("bad_input", `${where}: ${fault}. Write a list such as ${example}.`);
  };
  const names = new Set<string>();
  const tools = listTools(definitions).map((entry, at) => {
    const fields = isObject(entry) && isObject(entry.function) ? entry.function : entry;
    if (!isObject(fields) || typeof fields.name !== "string" || !fields.name)
      return refuse(`tool ${at + 1} has no name`);
    const { name, description } = fields;
    if (names.has(name)) refuse(`two tools are named ${quoted(name)}`);
    names.add(name);
    const schemaKey = SCHEMA_KEYS.find((key) => key in fields);
    const stray = Object.keys(fields).find((key) => !OTHER_KEYS.includes(key));
    if (!schemaKey && stray) refuse(`${quoted(name)} has ${quoted(stray)} but no "parameters"`);
    const parameters = (schemaKey && fields[schemaKey]) ?? { type: "object", properties: {} };
    if (!isObject(parameters)) return refuse(`the parameters of ${quoted(name)} are not a JSON Schema`);
    return { name, ...(typeof description === "string" && { description }), parameters };
  });
  return tools.length > 0 ? tools : refuse("there are no tools");
}

function listTools(value: unknown): unknown[] {
  if (Array.isArray(value)) return value.flatMap(listTools);
  const key = isObject(value) && LIST_KEYS.find((candidate) => candidate in value);
  return key ? listTools(value[key]) : [value];
}

import { parse as parsePath } from "node:path";
import { parseDocument } from "yaml";
import { TastetestError } from "../errors.ts";
import { type RubricDefinition, toRubric } from "../metrics/rubrics/own-rubric.ts";
import { readText } from "./read-text.ts";

const MOST_CHARACTERS = 50_000;

/** A rubric from a YAML or JSON file, checked. Unless it has a name, it takes the file's. */
export async function readRubric(path: string): Promise<RubricDefinition> {
  const text = await readText(path);
  if (text.length > MOST_CHARACTERS) {
    throw new TastetestError("too_large", `${path}: a rubric can have 50,000 characters at most.`);
  }
  const content = parseYaml(text, path);
  const stem = parsePath(path).name.replace(/^(?!\p{L})/u, "rubric_");
  const definition = (content?.constructor === Object ? { name: stem, ...content } : content) as RubricDefinition;
  toRubric(definition, path);
  return definition;
}

/** JSON is YAML too. */
function parseYaml(text: string, path: string): object | null {
  try {
    const document = parseDocument(text, { logLevel: "error" });
    const [fault] = [...document.errors, ...document.warnings];
    if (fault) throw fault;
    // By way of JSON, which refuses a list that holds itself.
    return JSON.parse(JSON.stringify(document.toJS()));
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0]!.replace(/:$/, "");
    throw new TastetestError("bad_input", `${path}: this is not valid YAML or JSON. ${cause}.`);
  }
}

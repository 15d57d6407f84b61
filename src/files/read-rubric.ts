import { readFile, stat } from "node:fs/promises";
import { parse as parsePath } from "node:path";
import { parseDocument } from "yaml";
import { TastetestError } from "../errors.ts";
import { type RubricDefinition, toRubric } from "../metrics/rubrics/own-rubric.ts";
import { decodeText } from "./decode-text.ts";
import { fileError } from "./file-error.ts";

const MOST_BYTES = 100_000;

/** A rubric from a YAML or JSON file, checked. Unless it has a name, it takes the file's. */
export async function readRubric(path: string): Promise<RubricDefinition> {
  const refuse = (error: unknown): never => {
    throw fileError(error, path, "read");
  };
  if ((await stat(path).catch(refuse)).size > MOST_BYTES) {
    throw new TastetestError("too_large", `${path}: a rubric can be 100 kB at most.`);
  }
  const bytes = await readFile(path).catch(refuse);
  const content = parseYaml(bytes.length === 0 ? "" : decodeText(bytes, path).text, path);
  const stem = parsePath(path)
    .name.normalize()
    .replace(/[^\p{L}\p{N}]+/gu, "_")
    .replace(/^(?!\p{L})/u, "rubric_");
  const isMap = content?.constructor === Object;
  const definition = (isMap ? { name: stem, ...content } : content) as RubricDefinition;
  toRubric(definition, path);
  return definition;
}

/** JSON is YAML too. */
function parseYaml(text: string, path: string): object | null {
  try {
    const document = parseDocument(text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n"));
    const [fault] = [...document.errors, ...document.warnings];
    if (fault) throw fault;
    return document.toJS();
  } catch (error) {
    const cause = (error as Error).message.split("\n")[0]!.replace(/:$/, "");
    throw new TastetestError("bad_input", `${path}: this is not valid YAML or JSON. ${cause}.`);
  }
}

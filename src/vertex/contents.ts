import { z } from "zod";
import { ignored, list, message, read } from "./proto-json.ts";
import { unimplemented } from "./vertex-error.ts";

/** What a part holds is told by its key, of which Gemini keeps adding more. */
const part = z.looseObject({ text: z.string().nullish(), thought: z.boolean().nullish() });
const contents = message({
  contents: list(message({ role: z.string().default("user"), parts: list(part).default([]) })).default([]),
});
const instanceData = message({ text: z.string().optional(), contents: ignored });

const TOOL_PARTS = ["functionCall", "function_call", "functionResponse", "function_response"];

/** Gemini's messages as one text. Where there are several, each begins with its role. */
export function contentsText(given: unknown, field: string): string {
  const messages = read(contents, given, field).contents;
  const texts = messages.map(({ role, parts }) => {
    const text = parts.map((part) => partText(part, field)).join("");
    return messages.length > 1 ? `${role}: ${text}` : text;
  });
  return texts.join("\n");
}

/** An `InstanceData`, which is a text or messages. */
export function instanceText(given: unknown, field: string): string | undefined {
  if (given === undefined || given === null) return undefined;
  const { text, contents } = read(instanceData, given, field);
  return text ?? (contents === undefined ? undefined : contentsText(contents, `${field}.contents`));
}

function partText(fields: z.output<typeof part>, field: string): string {
  if (fields.thought) return "";
  if (typeof fields.text === "string") return fields.text;
  const tool = TOOL_PARTS.find((key) => fields[key]);
  if (tool) return JSON.stringify({ [tool]: fields[tool] });
  if (Object.values(fields).every((value) => value === null)) return "";
  throw unimplemented(field, "read images, sound, video or files in this API", "Send text.");
}

// Protocol Buffers' JSON mapping, which Google's clients each use in their own way.

import { z } from "zod";
import { grouped } from "../count.ts";
import { suggestName } from "../metrics/suggest-name.ts";
import { isObject } from "../table/exact-json.ts";
import { MOST_ENTRIES } from "./limits.ts";
import { invalid } from "./vertex-error.ts";

const KINDS: Record<string, string> = {
  string: "a string",
  boolean: "true or false",
  array: "a list",
  object: "an object",
  record: "an object",
};

/** An object with these fields and no others. */
export function message<Shape extends z.ZodRawShape>(shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.preprocess(keysAmong(Object.keys(shape)), z.object(shape));
}

/** The same with the values left unread, so that the fields which are not set cost nothing. */
export function unreadMessage(names: string[]): z.ZodType<Record<string, unknown>> {
  return z.preprocess(keysAmong(names), z.custom<Record<string, unknown>>(isObject, "This must be an object."));
}

/** Keys may be in snake_case, and `null` is the same as absent. An unknown key is refused, as it may be a misspelt option. */
function keysAmong(names: string[]): (given: unknown, context: z.RefinementCtx) => unknown {
  const known = new Map(names.flatMap((name) => [name, snakeCase(name)].map((key) => [key, name] as const)));
  return (given, context) => {
    if (!isObject(given) || isCanonical(given, known)) return given;
    const fields: Record<string, unknown> = {};
    for (const key in given) {
      if (given[key] === null) continue;
      const name = known.get(key);
      if (name === undefined || name in fields) {
        const message = name ? "This field is given twice." : `There is no such field.${suggestName(key, names)}`;
        context.addIssue({ code: "custom", path: [key.slice(0, 100)], message });
        return z.NEVER;
      }
      fields[name] = given[key];
    }
    return fields;
  };
}

function isCanonical(fields: Record<string, unknown>, known: Map<string, string>): boolean {
  for (const key in fields) if (known.get(key) !== key || fields[key] === null) return false;
  return true;
}

/** Stops at the first bad entry, as a batch that is wrong is mostly wrong throughout. */
export function list<Entry>(entry: z.ZodType<Entry>, most = MOST_ENTRIES): z.ZodType<Entry[]> {
  return z
    .array(z.unknown())
    .max(most, `There are more than the limit of ${grouped(most)}. Send them in several requests.`)
    .transform((entries, context) => {
      const read: Entry[] = [];
      for (const given of entries) {
        const result = entry.safeParse(given);
        if (!result.success) {
          const { path, message } = firstIssue(entry, given);
          context.addIssue({ code: "custom", path: [read.length, ...path], message });
          return z.NEVER;
        }
        read.push(result.data);
      }
      return read;
    });
}

/** An integer may come as a string. */
export function integer(least: number, most: number): z.ZodType<number> {
  const error = `This must be a whole number from ${least} to ${most}.`;
  return z.preprocess(
    (given) => (typeof given === "string" && /^-?\d+$/.test(given) ? Number(given) : given),
    z.int({ error }).min(least).max(most),
  );
}

/** By name or by number. The names are those of the numbers from 1. */
export function enumeration<const Name extends string>(names: readonly Name[]): z.ZodType<Name> {
  return z.preprocess(
    (given) => (typeof given === "number" ? (names[given - 1] ?? given) : given),
    z.enum(names, `This must be one of ${names.join(", ")}.`),
  );
}

/** A field that is allowed, and has no bearing on the result. */
export const ignored = z.unknown().optional();

/** Reads the value of `field`, or throws an error that names the part of it at fault. */
export function read<Value>(schema: z.ZodType<Value>, given: unknown, field: string): Value {
  const result = schema.safeParse(given);
  if (result.success) return result.data;
  const { path, message } = firstIssue(schema, given);
  const steps = path.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`));
  throw invalid((field + steps.join("")).replace(/^\./, ""), message);
}

/** Parses again, since to bring the wording along would slow every good request. */
function firstIssue(schema: z.ZodType, given: unknown): z.core.$ZodIssue {
  const wording: z.core.$ZodErrorMap = (issue) => {
    if (issue.code !== "invalid_type") return undefined;
    return issue.input === undefined ? "This field is required." : `This must be ${KINDS[issue.expected]}.`;
  };
  return schema.safeParse(given, { error: wording }).error!.issues[0]!;
}

/** The name of the one field that is set, where all but those `beside` it are a `oneof`. */
export function oneOf<Name extends string, const Beside extends string>(
  fields: Partial<Record<Name, unknown>>,
  beside: readonly Beside[],
  field: string,
  example: string,
): Exclude<Name, Beside> {
  const [name, second] = Object.keys(fields).filter((key) => !beside.includes(key as Beside));
  if (name === undefined) throw invalid(field, `No metric is given. Set one, such as ${example}.`);
  if (second) throw invalid(field, `Only one of ${name} and ${second} may be set.`);
  return name as Exclude<Name, Beside>;
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

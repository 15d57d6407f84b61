import type { Rubric } from "../metrics/rubrics/rubric.ts";
import { findFinalObject } from "./find-final-object.ts";

/** What one sample says. */
export interface Grade<Value> {
  value: Value;
  explanation: string;
}

/** `A` is the answer shown first. */
export type Letter = "A" | "B" | "TIE";

/** What a judge's reply must be like, and how it is read. */
interface ReplyForm<Value> {
  schema: Record<string, unknown>;
  findFault(reply: string): string | undefined;
  /** Only for a reply that has no fault. */
  read(reply: string): Grade<Value>;
}

/** Other people's prompts call a tie `SAME`. */
const LETTERS = new Map<string, Letter>(Object.entries({ A: "A", B: "B", TIE: "TIE", SAME: "TIE" } as const));

export const CHOICE_FORM: ReplyForm<Letter> = createForm(
  "choice",
  { type: "string", enum: ["A", "B", "TIE"] },
  "is not A, B or TIE",
  (given) =>
    typeof given === "string"
      ? LETTERS.get(
          given
            .trim()
            .toUpperCase()
            .replace(/^ANSWER[ _]/, ""),
        )
      : undefined,
);

const ANY_SCORE = createForm("score", { type: "number" }, "is not a number", toNumber);
const scoreForms = new WeakMap<Rubric, ReplyForm<number>>();

/** With no rubric, any number will do. */
export function scoreForm(rubric?: Rubric): ReplyForm<number> {
  if (!rubric) return ANY_SCORE;
  if (!scoreForms.has(rubric)) {
    const scores = rubric.scale.map(([score]) => score);
    // Bounds, as Gemini takes an `enum` only of strings.
    const schema = {
      type: scores.every(Number.isInteger) ? "integer" : "number",
      minimum: scores[0],
      maximum: scores.at(-1),
    };
    const onScale = (given: unknown): number | undefined => scores.find((score) => score === toNumber(given));
    scoreForms.set(rubric, createForm("score", schema, "is off the scale", onScale));
  }
  return scoreForms.get(rubric)!;
}

function createForm<Value>(
  key: "score" | "choice",
  valueSchema: object,
  fault: string,
  toValue: (given: unknown) => Value | undefined,
): ReplyForm<Value> {
  function parse(reply: string): Grade<Value> | string {
    const found = findFinalObject(reply, key);
    if (typeof found === "string") return found;
    const value = toValue(found[key]);
    if (value === undefined) return `the judge's ${key} ${fault}`;
    return { value, explanation: typeof found.explanation === "string" ? found.explanation.trim() : "" };
  }
  return {
    // The explanation comes first, so that the judge reasons before it grades.
    schema: {
      type: "object",
      properties: { explanation: { type: "string" }, [key]: valueSchema },
      required: ["explanation", key],
      additionalProperties: false,
    },
    findFault(reply) {
      const parsed = parse(reply);
      return typeof parsed === "string" ? parsed : undefined;
    },
    read: (reply) => parse(reply) as Grade<Value>,
  };
}

function toNumber(given: unknown): number | undefined {
  const text = typeof given === "string" ? given.normalize("NFKC").replace("−", "-").trim() : "";
  const number = /^[+-]?\d+(\.\d+)?$/.test(text) ? Number(text) : given;
  return Number.isFinite(number) ? (number as number) : undefined;
}

import { TastetestError } from "../../errors.ts";
import { isObject } from "../../table/exact-json.ts";
import { quoted } from "../../table/quoted.ts";
import { suggestName } from "../suggest-name.ts";
import { PREFERENCE } from "./built-in.ts";
import type { MetricInput, Rubric } from "./rubric.ts";

/** A rubric as a user writes it, in a file or in code. */
export interface RubricDefinition {
  name: string;
  /** What the judge is asked. It can stand in for the criteria. */
  question?: string;
  /** One, a list, or several by their names. */
  criteria?: string | readonly string[] | Record<string, string>;
  /** What each score means, or just the scores, or their ends. By default 1 to 5. */
  scale?: Record<string, string> | readonly number[] | { min: number; max: number };
  /** What the judge sees besides the answer, all of it required. By default, whatever the item has. */
  inputs?: readonly string[];
  direction?: Rubric["direction"];
  /** Whether answers are compared, not scored. By default they are where there are several models and no scale. */
  pairwise?: boolean;
  version?: number;
}

type Refuse = (cause: string) => never;

const KEYS = ["name", "question", "criteria", "scale", "inputs", "direction", "pairwise", "version"];
const MOST_POINTS = 101;

/** Null for what the judge is always shown, or shown with the prompt. */
const INPUTS = new Map<string, MetricInput | null>([
  ...["prompt", "instruction", "question"].map((name) => [name, "prompt"] as const),
  ...["answer", "response", "prediction", "baseline_prediction", "history"].map((name) => [name, null] as const),
  ["context", "context"],
  ["reference", "reference"],
]);

/** A question such as "Which is funnier?" as a rubric. */
export function criterionRubric(name: string, question: string, guidelines?: string): Rubric {
  if (typeof question !== "string" || question.trim() === "") {
    throw new TastetestError("bad_input", 'The criterion is empty. Give a question, such as "Which is funnier?"');
  }
  return { ...PREFERENCE, name, meaning: question, question, criteria: guidelines ? [guidelines] : [] };
}

/** Checks a definition. `source` names it in messages. */
export function toRubric(definition: RubricDefinition, source: string): Rubric {
  const refuse: Refuse = (cause) => {
    throw new TastetestError("bad_input", `${source}: ${cause}`);
  };
  if (!isObject(definition)) refuse("a rubric is a map with `criteria`, and perhaps `scale` and `inputs`.");
  const stray = Object.keys(definition).find((key) => !KEYS.includes(key));
  if (stray) refuse(`there is no key ${quoted(stray)}.${suggestName(stray, KEYS)} Use ${KEYS.join(", ")}.`);
  const { name, question, direction = "higher", pairwise = false, version = 1 } = definition;
  if (typeof name !== "string" || !/^\p{L}/u.test(name.trim())) refuse("give it a `name` that starts with a letter.");
  if (question !== undefined && !isText(question)) refuse("`question` must be text.");
  if (!["higher", "lower", "zero"].includes(direction)) refuse("`direction` must be higher, lower or zero.");
  if (typeof pairwise !== "boolean") refuse("`pairwise` must be true or false.");
  if (!Number.isFinite(version)) refuse("`version` must be a number.");
  const criteria = readCriteria(definition.criteria ?? [], refuse);
  if (criteria.length === 0 && !question) refuse("it has no `criteria`.");
  if (direction !== "higher" && definition.scale === undefined) refuse("`direction` needs a `scale`.");
  const inputs = definition.inputs === undefined ? undefined : readInputs(definition.inputs, refuse);
  return {
    // As --metric and --require can spell it.
    name: name
      .normalize("NFKC")
      .trim()
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, "_"),
    version,
    meaning: question ?? criteria.join(" "),
    question: question ?? "How well are the criteria met?",
    criteria,
    scale: definition.scale === undefined ? PREFERENCE.scale : readScale(definition.scale, refuse),
    direction,
    inputs: inputs ?? [],
    optionalInputs: inputs ? [] : PREFERENCE.optionalInputs,
  };
}

function readCriteria(given: unknown, refuse: Refuse): string[] {
  if (isText(given)) return [given.trim()];
  // In YAML, `- Tone: it is kind` is a map in a list.
  if (Array.isArray(given)) return given.flatMap((each) => readCriteria(each, refuse));
  if (!isObject(given) || !Object.values(given).every(isText)) refuse("`criteria` must be text, or a list of texts.");
  return Object.entries(given).map(([name, text]) => `${name}: ${text}`);
}

function readScale(given: unknown, refuse: Refuse): Rubric["scale"] {
  const points = pointsOf(given).map(([score, meaning]): [number, unknown] => [
    typeof score === "string" && score.trim() !== "" ? Number(score.normalize("NFKC")) : (score as number),
    meaning,
  ]);
  const scores = new Set(points.map(([score]) => score));
  const isSound = points.every(([score, meaning]) => Number.isFinite(score) && typeof meaning === "string");
  if (!isSound || scores.size < points.length || points.length < 2 || points.length > MOST_POINTS) {
    refuse(
      `\`scale\` must give 2 to ${MOST_POINTS} different numbers, each with its meaning, as in {1: "rude", 2: "polite"}.`,
    );
  }
  const scale = (points as [number, string][]).sort(([a], [b]) => a - b);
  const [min, max] = [scale[0]![0], scale.at(-1)![0]];
  if (scale.length === 2 && min >= 0 && max - min > 1) {
    refuse(
      `is \`scale\` just ${min} and ${max}, or all between? Describe each score, or write {min: ${min}, max: ${max}}. For a pass or a fail, use 0 and 1.`,
    );
  }
  return scale;
}

function pointsOf(given: unknown): [score: unknown, meaning: unknown][] {
  if (Array.isArray(given)) return given.flatMap((each) => (isObject(each) ? Object.entries(each) : [[each, ""]]));
  if (!isObject(given)) return [];
  const { min, max, ...rest } = given as { min: number; max: number };
  if (!Number.isInteger(min) || !Number.isInteger(max) || Object.keys(rest).length > 0) return Object.entries(given);
  return Array.from({ length: Math.min(MOST_POINTS + 1, max - min + 1) }, (_, step) => [min + step, ""]);
}

function readInputs(given: unknown, refuse: Refuse): MetricInput[] {
  const inputs = [given].flat().flatMap((name) => {
    const input = INPUTS.get(String(name).trim().toLowerCase());
    if (input === undefined) refuse(`there is no input ${quoted(String(name))}. Use prompt, context or reference.`);
    return input ?? [];
  });
  return [...new Set(inputs)];
}

function isText(value: unknown): value is string {
  return typeof value === "string" && value.trim() !== "";
}

import { TastetestError } from "../errors.ts";
import { resolveMetrics } from "../metrics/resolve-metrics.ts";
import { listed, quoted } from "../table/quoted.ts";
import { findModel } from "./find-model.ts";

export type Operator = ">=" | ">" | "<=" | "<" | "==" | "!=";

/** `model.metric OPERATOR threshold`, or with a rival, `model.metric - rival.metric OPERATOR threshold`. */
export interface Gate {
  text: string;
  metric: string;
  model: string;
  rival?: string;
  operator: Operator;
  threshold: number;
}

interface Operand {
  model: string;
  metric: string;
}

const MIRRORED: Record<Operator, Operator> = { ">=": "<=", ">": "<", "<=": ">=", "<": ">", "==": "==", "!=": "!=" };
const SPELLINGS: Record<string, Operator> = { "=": "==", "≥": ">=", "≧": ">=", "≤": "<=", "≦": "<=", "≠": "!=" };

const OPERATOR = /^(?:[<>=!]=|[<>=≥≧≤≦≠])/;
const NUMBER = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?(?=$|[\s<>=!≥≧≤≦≠+-])/i;
const QUOTED = /^"((?:[^"\\]|\\.)*)"/s;
const METRIC = /^\p{L}[\p{L}\p{N}_]*/u;
/** An unknown model's name: up to the last full stop that a metric's name could follow. */
const UNQUOTED = /^[^"<>=!≥≧≤≦≠\s]+(?=\.[\p{L}"])/u;

const EXAMPLES =
  "Write it as 'new.bleu >= 0.3' or 'new.bleu >= old.bleu - 0.02', with an odd model name in double quotes.";

/** Reads a `--require`. `ownMetrics` are the names of the user's functions; any other must be in the catalogue. */
export function parseGate(text: string, models: readonly string[], ownMetrics: readonly string[]): Gate {
  const where = `--require '${text}'`;
  let rest = text.trim();

  function refuse(cause: string): never {
    throw new TastetestError("bad_input", `${where}: ${cause}`);
  }
  function expected(what: string, advice = EXAMPLES): never {
    if (/^[\d.]+(%|,\d)/.test(rest))
      refuse("write the number on the metric's own scale and with a point, such as 0.3.");
    return refuse(`${what} is expected ${rest === "" ? "at the end" : `at '${rest}'`}. ${advice}`);
  }
  function skip(found: string | undefined): string | undefined {
    if (found !== undefined) rest = rest.slice(found.length).trimStart();
    return found;
  }
  const take = (pattern: RegExp): string | undefined => skip(pattern.exec(rest)?.[0]);
  const takeQuoted = (): string | undefined =>
    take(QUOTED)
      ?.slice(1, -1)
      .replace(/\\(["\\])/g, "$1");

  function takeModel(): string {
    // The table's own names come first, so that `gpt-4.1` needs no quotes.
    const [known] = models
      .filter((model) => rest.startsWith(`${model}.`) && /^[\p{L}"]/u.test(rest.slice(model.length + 1)))
      .sort((a, b) => b.length - a.length);
    const typed = takeQuoted() ?? skip(known) ?? take(UNQUOTED);
    if (typed === undefined) {
      const advice = `${EXAMPLES} The models are ${listed(models.map(quoted))}.`;
      return models.length === 1 ? models[0]! : expected("MODEL.METRIC or a number", advice);
    }
    const model = findModel(typed, models, where);
    return take(/^\./) ? model : expected("a full stop and a metric");
  }

  function takeOperand(): Operand {
    const model = takeModel();
    const typed = takeQuoted() ?? take(METRIC) ?? expected("a metric");
    if (ownMetrics.includes(typed)) return { model, metric: typed };
    const names = resolveMetrics([typed]).map(({ name }) => name);
    if (names.length > 1) refuse(`${typed} is several metrics. Name one of ${names.join(", ")}.`);
    return { model, metric: names[0]! };
  }

  // Scores are gathered on the left and numbers on the right, each changing its sign as it crosses.
  const operands: (Operand & { sign: number })[] = [];
  let threshold = 0;
  function takeSide(side: number): void {
    let symbol = take(/^[+-]/);
    do {
      const sign = symbol === "-" ? -side : side;
      const number = take(NUMBER);
      if (number === undefined) operands.push({ ...takeOperand(), sign });
      else threshold -= sign * Number(number);
      symbol = take(/^[+-]/);
    } while (symbol);
  }
  takeSide(1);
  const spelled = take(OPERATOR) ?? expected("one of >=, >, <=, <, == and !=");
  const operator = SPELLINGS[spelled] ?? (spelled as Operator);
  takeSide(-1);
  if (/^[*/×]/.test(rest)) refuse("a margin is added or taken away, as in 'new.bleu >= old.bleu - 0.02'.");
  if (rest !== "") refuse(`'${rest}' is left over. Give each condition its own --require.`);

  const [first, second, third] = operands;
  if (!first || third || first.sign === second?.sign || !Number.isFinite(threshold)) {
    refuse(`it must compare one model with a number, or with one other model. ${EXAMPLES}`);
  }
  if (second && second.metric !== first.metric) refuse("two models can be compared only on the same metric.");
  if (second?.model === first.model) refuse("it compares a model with itself.");
  if (second && operator === "==") {
    refuse("no number of items can show that two models are exactly equal. Require >= and <=, each with a margin.");
  }
  const [metric, model, rival] = [first.metric, first.model, second?.model];
  return first.sign > 0
    ? { text, metric, model, rival, operator, threshold }
    : { text, metric, model, rival, operator: MIRRORED[operator], threshold: 0 - threshold };
}

import { TastetestError } from "../errors.ts";
import type { Item } from "../table/table.ts";
import type { Metric } from "./metric.ts";
import {
  type AutoTokenizer,
  IGNORABLE,
  type MetricOptions,
  type ReferenceProfile,
  type ScorerSettings,
  TOKENIZER_NAMES,
} from "./settings.ts";
import { referencesOf } from "./skip-reason.ts";
import { suggestName } from "./suggest-name.ts";
import { ScriptDetector } from "./text/script-detector.ts";

/** The share of a table from which items in another script are a language of their own, and no stray names or codes. */
const SECOND_LANGUAGE = 0.1;

/** What is long enough to be more than a name or a code. A few Chinese characters alone may well be Japanese. */
const SENTENCES: Record<AutoTokenizer, RegExp> = { "13a": /^\s*\S+\s+\S+\s+\S/, zh: /^.{10}/s, char: /^/ };

/** Checks the options and looks at the whole table's references. Only the computed ones of `metrics` are kept. */
export function chooseSettings(
  items: readonly Pick<Item, "references">[],
  metrics: readonly Metric[],
  options: MetricOptions = {},
): ScorerSettings {
  const { tokenizer = "auto", stem = false, splitSentences = false, ignore = [], tool } = options;
  checkChoice("tokenizer", tokenizer, TOKENIZER_NAMES);
  for (const name of ignore) checkChoice("difference to ignore", name, IGNORABLE);
  return {
    metrics: metrics.filter(({ kind }) => kind === "computed").map(({ name }) => name),
    references: profileReferences(items),
    tokenizer,
    stem,
    splitSentences,
    ignore: IGNORABLE.filter((name) => ignore.includes(name)),
    ...(tool !== undefined && { tool }),
  };
}

export function checkChoice(what: string, typed: string, choices: readonly string[]): void {
  if (choices.includes(typed)) return;
  const suggestion = suggestName(String(typed), choices);
  throw new TastetestError("bad_input", `There is no ${what} "${typed}".${suggestion} Use ${choices.join(", ")}.`);
}

function profileReferences(items: readonly Pick<Item, "references">[]): ReferenceProfile {
  const detector = new ScriptDetector();
  const votes: Record<AutoTokenizer, number> = { "13a": 0, zh: 0, char: 0 };
  const sentences = { ...votes };
  const counts = new Set<number>();
  for (const item of items) {
    const references = referencesOf(item);
    if (references.length === 0) continue;
    counts.add(references.length);
    const own = detector.tokenizerFor(references);
    votes[own]++;
    if (SENTENCES[own].test(references[0]!)) sentences[own]++;
  }
  const unspaced = votes.zh > votes.char ? "zh" : "char";
  const tokenizer = votes.zh + votes.char > votes["13a"] ? unspaced : "13a";
  // A standard corpus score has one tokenizer, so an item keeps the table's unless that cannot split its script, or the
  // table is really in several languages.
  const needsOwn = (own: AutoTokenizer): boolean =>
    own === "char" || (own === "zh" && tokenizer === "13a")
      ? votes[own] > 0
      : sentences[own] > 0 && sentences[own] >= SECOND_LANGUAGE * (votes["13a"] + votes.zh + votes.char);
  return {
    count: counts.size > 1 ? "var" : ([...counts][0] ?? 0),
    tokenizer,
    otherTokenizers: (["13a", "zh", "char"] as const).filter((own) => own !== tokenizer && needsOwn(own)),
  };
}

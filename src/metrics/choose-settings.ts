import { TastetestError } from "../errors.ts";
import type { Item } from "../table/table.ts";
import type { Metric } from "./metric.ts";
import { nearestName } from "./nearest-name.ts";
import {
  type AutoTokenizer,
  IGNORABLE,
  type MetricOptions,
  type ReferenceProfile,
  type ScorerSettings,
  TOKENIZER_NAMES,
} from "./settings.ts";
import { referencesOf } from "./skip-reason.ts";
import { ScriptDetector, tokenizerForItem } from "./text/script-detector.ts";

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
  const nearest = nearestName(String(typed), choices);
  const suggestion = nearest ? ` Did you mean "${nearest}"?` : "";
  throw new TastetestError("bad_input", `There is no ${what} "${typed}".${suggestion} Use ${choices.join(", ")}.`);
}

function profileReferences(items: readonly Pick<Item, "references">[]): ReferenceProfile {
  const detector = new ScriptDetector();
  const votes: Record<AutoTokenizer, number> = { "13a": 0, zh: 0, char: 0 };
  const counts = new Set<number>();
  for (const item of items) {
    const references = referencesOf(item);
    if (references.length === 0) continue;
    counts.add(references.length);
    votes[detector.tokenizerFor(references)]++;
  }
  const unspaced = votes.zh > votes.char ? "zh" : "char";
  const tokenizer = votes.zh + votes.char > votes["13a"] ? unspaced : "13a";
  return {
    count: counts.size > 1 ? "var" : ([...counts][0] ?? 0),
    tokenizer,
    otherTokenizers: (["zh", "char"] as const).filter(
      (own) => votes[own] > 0 && tokenizerForItem(tokenizer, own) !== tokenizer,
    ),
  };
}

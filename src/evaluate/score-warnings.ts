import { countOf, grouped } from "../count.ts";
import type { Metric } from "../metrics/metric.ts";
import { type ScoreColumn, STATUS } from "../metrics/score-column.ts";
import { MISSING_ANSWER } from "../metrics/skip-reason.ts";
import type { Table } from "../table/table.ts";
import { type Bilingual, firstFew } from "./bilingual.ts";
import type { Gate } from "./parse-gate.ts";

const MOST_REASONS = 5;

const JAPANESE_REASONS = new Map([
  [MISSING_ANSWER, "回答がありません"],
  ["no reference", "正解がありません"],
  ["no context", "参考情報がありません"],
  ["no prompt", "お題の文がありません"],
]);

/** The answers that one metric left unscored for one reason. */
export interface Gap {
  failed: boolean;
  reason: string;
  /** Empty where it is every model. */
  models: string[];
  items: number;
  /** The first few. */
  ids: string[];
}

/** By indexes into the table. */
export type Unscored = [item: number, model: number, failed: boolean, reason: string];

export function* unscoredIn(columns: readonly ScoreColumn[]): Generator<Unscored> {
  for (const [model, { statuses, reasons, reasonIndexes }] of columns.entries()) {
    if (reasons.length === 1) continue;
    for (let item = 0; item < statuses.length; item++) {
      if (statuses[item] === STATUS.scored) continue;
      yield [item, model, statuses[item] === STATUS.failed, reasons[reasonIndexes[item]!]!];
    }
  }
}

export function findGaps(table: Table, unscored: Iterable<Unscored>): Gap[] {
  const found = new Map<string, { failed: boolean; reason: string; models: Set<number>; items: Set<number> }>();
  for (const [item, model, failed, reason] of unscored) {
    const key = `${failed}${reason}`;
    if (!found.has(key)) found.set(key, { failed, reason, models: new Set(), items: new Set() });
    found.get(key)!.models.add(model);
    found.get(key)!.items.add(item);
  }
  return [...found.values()].map(({ failed, reason, models, items }) => ({
    failed,
    reason,
    models: models.size < table.models.length ? table.models.filter((_, model) => models.has(model)) : [],
    items: items.size,
    ids: [...items]
      .sort((a, b) => a - b)
      .slice(0, 3)
      .map((item) => table.items[item]!.id),
  }));
}

/** What was left unscored and why. A gap that several metrics share is told once. */
export function gapWarnings(metrics: readonly { name: string; gaps: Gap[] }[]): Bilingual[] {
  const shared = new Map<string, Gap & { names: string[] }>();
  for (const { name, gaps } of metrics) {
    for (const gap of gaps) {
      const key = JSON.stringify(gap);
      shared.set(key, { ...gap, names: [...(shared.get(key)?.names ?? []), name] });
    }
  }
  const worstFirst = [...shared.values()].sort((a, b) => Number(b.failed) - Number(a.failed) || b.items - a.items);
  const warnings = worstFirst
    .slice(0, MOST_REASONS)
    .map((gap) => describeGap(gap, gap.names.length < metrics.length ? gap.names : []));
  const more = worstFirst.length - MOST_REASONS;
  const rest = {
    en: `Answers went unscored for ${countOf(more, "more reason")}; --out scores.jsonl has each.`,
    ja: `ほかに${grouped(more)}件の理由で採点されなかった回答があります。--out scores.jsonl ですべて確認できます。`,
  };
  return more > 0 ? [...warnings, rest] : warnings;
}

function describeGap({ failed, reason, models, items, ids }: Gap, metrics: readonly string[]): Bilingual {
  const [whose, which, first] = [firstFew(models), firstFew(metrics), firstFew(ids, items)];
  const cause = reason.replace(/\.$/, "");
  const scope = `${whose.ja && `${whose.ja} の`}${which.ja && ` ${which.ja} の`}`.trim();
  return {
    en: `${failed ? "Scoring failed on" : "Skipped"} ${countOf(items, "item")} (${first.en})${whose.en && ` for ${whose.en}`}${which.en && ` on ${which.en}`}: ${cause}${cause.endsWith("?") ? "" : "."}`,
    ja: `${scope}お題${grouped(items)}件（${first.ja}）は${failed ? "採点に失敗しました" : "対象外です"}：${JAPANESE_REASONS.get(reason) ?? cause}。`,
  };
}

/** For a user's function, whose scale may show only in its scores. A gate that is off a known scale is refused. */
export function gateWarnings(
  { text, metric, rival, threshold }: Gate,
  { min, max }: Pick<Metric["scale"], "min" | "max">,
): Bilingual[] {
  if (min === null || max === null) return [];
  const isOffScale = rival === undefined ? threshold < min || threshold > max : Math.abs(threshold) >= max - min;
  const warning = {
    en: `The number in '${text}' is off the scale: ${metric} runs from ${min} to ${max}.`,
    ja: `'${text}' の数値は範囲外です。${metric} は ${min}〜${max} の値をとります。`,
  };
  return isOffScale ? [warning] : [];
}

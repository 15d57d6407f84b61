import { countOf, grouped, inWords } from "../count.ts";
import type { Metric } from "../metrics/metric.ts";
import { BROKEN_REFERENCE, MISSING_ANSWER } from "../metrics/skip-reason.ts";
import type { Comparison } from "../verdict/scores/compare-models.ts";
import { figureText, signedText } from "../verdict/scores/figure-text.ts";
import { type Interval, ROUNDING } from "../verdict/scores/mean-interval.ts";
import type { Summary } from "../verdict/summary.ts";
import { pairOf } from "../verdict/wording.ts";
import { type Bilingual, estimateIn } from "./bilingual.ts";
import type { GateResult } from "./evaluation.ts";
import type { Gate, Operator } from "./parse-gate.ts";
import type { Unscored } from "./score-warnings.ts";
import { measureOf, sampleText } from "./sentences.ts";

export interface Finding {
  outcome: GateResult["outcome"];
  reason: Bilingual;
}

const WORDS: Record<Operator, Bilingual> = {
  ">=": { en: "at least", ja: "以上" },
  ">": { en: "above", ja: "超" },
  "<=": { en: "at most", ja: "以下" },
  "<": { en: "below", ja: "未満" },
  "==": { en: "exactly", ja: "ちょうど" },
  "!=": { en: "other than", ja: "以外" },
};

const GAPS: { noun: Bilingual; fits(unscored: Unscored): boolean }[] = [
  {
    noun: { en: MISSING_ANSWER, ja: "回答の欠損" },
    fits: ([, , failed, why]) => !failed && why.startsWith(MISSING_ANSWER),
  },
  {
    noun: { en: BROKEN_REFERENCE, ja: "使えない正解" },
    fits: ([, , failed, why]) => !failed && why.startsWith(BROKEN_REFERENCE),
  },
  { noun: { en: "failed score", ja: "採点の失敗" }, fits: ([, , failed]) => failed },
];

export function checkScoreGate(
  gate: Gate,
  models: readonly string[],
  metric: Metric,
  comparison: Comparison,
  unscored: readonly Unscored[],
): Finding {
  const [model, rival] = [models.indexOf(gate.model), models.indexOf(gate.rival ?? gate.model)];
  return (
    findIncomplete(gate, models, [...new Set([model, rival])], unscored) ??
    (model === rival
      ? checkMean(gate, model, metric, comparison)
      : checkDifference(gate, model, rival, metric, comparison))
  );
}

/** A pairwise metric stands for the win rate against the baseline. `unscored` are the judgements of just that pair. */
export function checkWinRateGate(
  gate: Gate,
  models: readonly string[],
  baseline: string,
  summary: Summary,
  unscored: readonly Unscored[],
): Finding {
  const incomplete = findIncomplete(
    gate,
    models,
    [gate.model, baseline].map((name) => models.indexOf(name)),
    unscored,
  );
  if (incomplete) return incomplete;
  const pair = pairOf(summary, gate.model, baseline);
  if (!pair?.items) return noneScored(gate);
  const interval = { mean: pair.winRate, low: pair.low, high: pair.high };
  const [rate, sample] = [
    estimateIn(interval),
    sampleText({ items: pair.wins + pair.losses + pair.ties, observations: pair.items }),
  ];
  const figure = {
    en: `${gate.model}'s win rate against ${baseline} on ${gate.metric} is ${rate.en} over ${sample.en}`,
    ja: `${gate.metric} での ${baseline} に対する ${gate.model} の勝率は、${sample.ja}で ${rate.ja}です`,
  };
  return checkInterval(gate, interval, figure, pair.high < 0.5 ? baseline : undefined);
}

/** Leaving out the answers that a model could not give, or that could not be checked, may flatter it. */
function findIncomplete(
  gate: Gate,
  models: readonly string[],
  tested: readonly number[],
  unscored: readonly Unscored[],
): Finding | undefined {
  const lacking = tested.flatMap((model): Bilingual[] => {
    const own = unscored.filter((entry) => entry[1] === model);
    const counts = GAPS.map(({ noun, fits }) => ({ noun, count: own.filter(fits).length })).filter(
      ({ count }) => count > 0,
    );
    const en = `${models[model]} has ${inWords(counts.map(({ noun, count }) => countOf(count, noun.en)))}`;
    const ja = `${models[model]} に${counts.map(({ noun, count }) => `${noun.ja}が${grouped(count)}件`).join("、")}`;
    return counts.length > 0 ? [{ en, ja }] : [];
  });
  if (lacking.length === 0) return undefined;
  const reason = {
    en: `The ${gate.metric} scores are incomplete: ${lacking.map(({ en }) => en).join("; ")}.`,
    ja: `${gate.metric} のスコアがそろっていません。${lacking.map(({ ja }) => ja).join("、")}あります。`,
  };
  return { outcome: "incomplete", reason };
}

function checkMean(gate: Gate, model: number, metric: Metric, comparison: Comparison): Finding {
  const { mean, scored } = comparison.figuresOf(model);
  if (mean === null) return noneScored(gate);
  const sample = sampleText({ items: scored, observations: comparison.observationsOf(model) });
  const passed = holds(gate, mean);
  if (passed && comparison.observationsOf(model) < 2) {
    return tooFew(
      `the mean ${gate.metric} rests on ${sample.en}`,
      `${gate.metric} の平均は${sample.ja}だけによるものです`,
    );
  }
  // Rounded, a near miss would read "0.300, which is not at least 0.3".
  const shown = holds(gate, Number(figureText(mean).replaceAll(",", ""))) === passed ? figureText(mean) : String(mean);
  const [name, want] = [measureOf(metric), wanted(gate)];
  const reason = {
    en: `${gate.model} averages ${shown} on ${name.en} over ${sample.en}, which is ${passed ? "" : "not "}${want.en}.`,
    ja: `${gate.model} の ${name.ja} は${sample.ja}の平均で ${shown} となり、${want.ja}${passed ? "です" : "ではありません"}。`,
  };
  return { outcome: passed ? "passed" : "unmet", reason };
}

function checkDifference(gate: Gate, model: number, rival: number, metric: Metric, comparison: Comparison): Finding {
  const difference = comparison.difference(model, rival);
  const { low, high } = difference;
  const [name, gap, sample] = [measureOf(metric), estimateIn(difference, signedText), sampleText(difference)];
  if (low === null || high === null) {
    return tooFew(`${sample.en} in common gave no interval`, `共通の${sample.ja}では区間を求められません`);
  }
  const figure = {
    en: `${gate.model} minus ${gate.rival} on ${name.en} is ${gap.en} over ${sample.en}`,
    ja: `${name.ja} での ${gate.model} と ${gate.rival} の差は、${sample.ja}で ${gap.ja}です`,
  };
  const isWorse = metric.direction === "higher" ? high < 0 : metric.direction !== "none" && low > 0;
  return checkInterval(gate, difference, figure, isWorse ? gate.rival : undefined);
}

/** The whole interval must meet the gate. `better` is the model that the gate's is surely worse than, if any. */
function checkInterval(gate: Gate, { low, high }: Interval, figure: Bilingual, better?: string): Finding {
  const want = wanted(gate);
  const [atLow, atHigh] = [holds(gate, low!), holds(gate, high!)];
  if (atLow !== atHigh || (gate.operator === "!=" && low! <= gate.threshold && gate.threshold <= high!)) {
    const reason = {
      en: `Too few items to tell: ${figure.en}, and the whole interval must be ${want.en}.`,
      ja: `件数が足りず判定できません。${figure.ja}。区間全体が ${want.ja}である必要があります。`,
    };
    return { outcome: "too_few_items", reason };
  }
  if (atLow) {
    const reason = {
      en: `${figure.en}, and the whole interval is ${want.en}.`,
      ja: `${figure.ja}。区間全体が ${want.ja}です。`,
    };
    return { outcome: "passed", reason };
  }
  const reason = {
    en: `${better ? `${gate.model} is worse than ${better}` : "The gap is not the one required"}: ${figure.en}, and the whole interval must be ${want.en}.`,
    ja: `${better ? `${gate.model} は ${better} より劣ります` : "求められた差ではありません"}。${figure.ja}。区間全体が ${want.ja}である必要があります。`,
  };
  return { outcome: "unmet", reason };
}

function noneScored({ metric }: Gate): Finding {
  return tooFew(`none was scored on ${metric}`, `${metric} で採点されたお題がありません`);
}

function tooFew(en: string, ja: string): Finding {
  return { outcome: "too_few_items", reason: { en: `Too few items: ${en}.`, ja: `件数が足りません。${ja}。` } };
}

function holds({ operator, threshold }: Gate, value: number): boolean {
  const side = Math.abs(value - threshold) <= ROUNDING ? 0 : Math.sign(value - threshold);
  return { ">=": side >= 0, ">": side > 0, "<=": side <= 0, "<": side < 0, "==": side === 0, "!=": side !== 0 }[
    operator
  ];
}

function wanted({ operator, threshold }: Gate): Bilingual {
  const number = Number(threshold.toPrecision(12));
  return { en: `${WORDS[operator].en} ${number}`, ja: `${number} ${WORDS[operator].ja}` };
}

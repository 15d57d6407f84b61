import { countOf, grouped, inWords } from "../count.ts";
import type { Metric } from "../metrics/metric.ts";
import { figureText, signedText } from "../verdict/scores/figure-text.ts";
import { ROUNDING } from "../verdict/scores/mean-interval.ts";
import { describeVerdict } from "../verdict/wording.ts";
import { type Bilingual, estimateIn, inEachLanguage } from "./bilingual.ts";
import type { ComparisonResult, Difference, MetricFigures } from "./evaluation.ts";

export type Figures = Omit<MetricFigures, "sentence">;

type Named = Pick<Metric, "name" | "direction">;

/** What one metric says, as a sentence that stands alone. */
export function metricSentence(metric: Named, figures: Figures): Bilingual {
  const { name, direction } = metric;
  const { leader, ranking, models } = figures;
  const scored = ranking.filter((model) => models[model]!.scored > 0);
  if (scored.length === 0) {
    return { en: `Nothing could be scored on ${name}.`, ja: `${name} では何も採点できませんでした。` };
  }
  if (ranking.length === 1) {
    const only = models[scored[0]!]!;
    const mean = estimateIn(only);
    return {
      en: `${scored[0]} averages ${mean.en} on ${name}, over ${countOf(only.scored, "item")}.`,
      ja: `${scored[0]} の ${name} は、${grouped(only.scored)}件の平均で ${mean.ja}です。`,
    };
  }
  if (direction === "none") {
    const byMean = scored.toSorted((a, b) => models[a]!.mean! - models[b]!.mean!);
    const [least, most] = [byMean[0]!, byMean.at(-1)!];
    const [low, high] = [least, most].map((model) => figureText(models[model]!.mean!));
    return {
      en: `The mean ${name} runs from ${low} for ${least} to ${high} for ${most}; neither end is better.`,
      ja: `${name} の平均は ${least} の ${low} から ${most} の ${high} までです。大小に優劣はありません。`,
    };
  }
  if (leader !== null) return leadSentence(metric, leader, figures);
  return {
    en: `No two models were scored on the same item, so ${name} cannot compare them.`,
    ja: `同じお題で採点されたモデルの組がないため、${name} では比較できません。`,
  };
}

function leadSentence(metric: Named, leader: string, { ranking, differences, clear }: Figures): Bilingual {
  const name = measureOf(metric);
  const rivals = ranking.slice(1);
  const rival = rivals.find((model) => !isAhead(differences[model]!, metric.direction)) ?? rivals[0]!;
  const difference = differences[rival]!;
  if (difference.mean === null) {
    return {
      en: `${leader} leads on ${name.en}, but has no scored item in common with ${rival}.`,
      ja: `${name.ja} では ${leader} が首位ですが、${rival} と共通して採点されたお題がありません。`,
    };
  }
  const [estimate, sample] = [estimateIn(difference, signedText), sampleText(difference)];
  const gap = { en: `${estimate.en} over ${sample.en}`, ja: `差は${sample.ja}で ${estimate.ja}です` };
  if (clear) {
    return {
      en: `${leader} is clearly ahead on ${name.en}: against ${rivals.length > 1 ? "the next, " : ""}${rival}, ${gap.en}.`,
      ja: `${name.ja} では ${leader} がはっきり優勢です。${rivals.length > 1 ? "次点の " : ""}${rival} との${gap.ja}。`,
    };
  }
  const tied = rivals.filter((model) => Math.abs(differences[model]!.mean ?? 1) <= ROUNDING);
  if (tied.includes(rival)) {
    const more = tied.length - 1;
    return {
      en: `${leader}${more ? `, ${rival} and ${more} more` : ` and ${rival}`} have the same mean on ${name.en}: a gap of ${gap.en}.`,
      ja: `${leader} と ${rival} ${more ? `ほか${more}モデル` : ""}は ${name.ja} の平均が同じです。${gap.ja}。`,
    };
  }
  if (difference.clear) {
    return {
      en: `${leader} beats the most rivals on ${name.en}, but is behind ${rival}: ${gap.en}.`,
      ja: `${name.ja} では ${leader} が最も多くの相手に勝っていますが、${rival} には及びません。${gap.ja}。`,
    };
  }
  return {
    en: `${leader} leads ${rival} on ${name.en}, but it is too close to call: ${gap.en}.`,
    ja: `${name.ja} では ${leader} が ${rival} より優位ですが、僅差で判定できません。${gap.ja}。`,
  };
}

/** What the models are compared by. */
export function measureOf({ name, direction }: Named): Bilingual {
  return direction === "zero"
    ? { en: `${name} (distance from 0)`, ja: `${name}（0からの距離）` }
    : { en: name, ja: name };
}

/** Whether the first model of a difference is surely the better. */
export function isAhead({ clear, mean }: Difference, direction: Metric["direction"]): boolean {
  return clear && (direction === "higher" ? mean! > 0 : mean! < 0);
}

/** Such as `60 items`, or `60 items in 12 groups`. */
export function sampleText({ items, observations }: Pick<Difference, "items" | "observations">): Bilingual {
  const hasGroups = observations < items;
  return {
    en: countOf(items, "item") + (hasGroups ? ` in ${countOf(observations, "group")}` : ""),
    ja: `${hasGroups ? `${grouped(observations)}グループ・` : ""}${grouped(items)}件`,
  };
}

/** What all the metrics say together. */
export function conclude(
  models: readonly string[],
  metrics: Record<string, Figures>,
  comparisons: Record<string, ComparisonResult> = {},
): Bilingual {
  const results = Object.entries(metrics).filter(([, result]) =>
    Object.values(result.models).some(({ scored }) => scored > 0),
  );
  const judged = Object.entries(comparisons).filter(([, { votes }]) => votes > 0);
  if (results.length + judged.length === 0) return { en: "Nothing could be scored.", ja: "何も採点できませんでした。" };
  if (models.length === 1) {
    const means = results.map(([name, result]) => [name, figureText(result.models[models[0]!]!.mean!)]);
    return {
      en: `${models[0]} averages ${inWords(means.map(([name, mean]) => `${mean} on ${name}`))}.`,
      ja: `${models[0]} の平均は、${means.map(([name, mean]) => `${name} が ${mean}`).join("、")} です。`,
    };
  }
  const leads = results.flatMap(([name, { leader, clear }]) =>
    leader === null ? [] : { name, winner: clear && leader },
  );
  if (judged.length === 1 && leads.length === 0) {
    return inEachLanguage((language) => describeVerdict(judged[0]![1], language));
  }
  const verdicts = judged.map(([name, { verdict }]) => ({
    name,
    winner: verdict.status === "winner" && verdict.leader,
  }));
  return concludeLeads([...verdicts, ...leads]);
}

function concludeLeads(leads: readonly { name: string; winner: string | false | null }[]): Bilingual {
  if (leads.length === 0) {
    return {
      en: "Nothing that was measured says which model is better.",
      ja: "測定した指標からは、どのモデルが優れているかはわかりません。",
    };
  }
  const winsByModel = new Map<string, string[]>();
  for (const { name, winner } of leads) if (winner) winsByModel.set(winner, [...(winsByModel.get(winner) ?? []), name]);
  const wins = [...winsByModel];
  const open = leads.filter(({ winner }) => !winner).map(({ name }) => name);
  const only = leads.length === 1 ? leads[0]!.name : undefined;
  if (wins.length === 0) {
    return {
      en: `Too close to call: no model is clearly ahead of all the others on ${only ?? "any metric"}.`,
      ja: `僅差で判定できません。${only ? `${only} では` : "どの指標でも"}、他のすべてをはっきり上回るモデルはありません。`,
    };
  }
  if (wins.length === 1 && open.length === 0) {
    return {
      en: `${wins[0]![0]} is clearly ahead on ${only ?? (leads.length === 2 ? "both metrics" : `all ${leads.length} metrics`)}.`,
      ja: `${only ? `${only} では` : `${leads.length}つの指標すべてで`} ${wins[0]![0]} がはっきり優勢です。`,
    };
  }
  const others = {
    en: open.length > 3 ? `the other ${open.length} metrics` : inWords(open),
    ja: open.length > 3 ? `ほかの${open.length}指標` : `${open.join("、")} `,
  };
  const clauses = [
    ...wins.map(([model, names]) => ({
      en: `${model} is clearly ahead on ${inWords(names)}`,
      ja: `${names.join("、")} では ${model} がはっきり優勢です`,
    })),
    ...(open.length === 0
      ? []
      : [{ en: `${others.en} ${open.length === 1 ? "is" : "are"} too close to call`, ja: `${others.ja}は僅差です` }]),
  ];
  return {
    en: `${wins.length > 1 ? "The metrics disagree: " : ""}${clauses.map(({ en }) => en).join("; ")}.`,
    ja: `${wins.length > 1 ? "指標によって結果が分かれました。" : ""}${clauses.map(({ ja }) => ja).join("。")}。`,
  };
}

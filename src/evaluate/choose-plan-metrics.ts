import { TastetestError } from "../errors.ts";
import { BUNDLES, CATALOGUE } from "../metrics/catalogue.ts";
import { chooseMetrics } from "../metrics/choose-metrics.ts";
import type { JudgedMetric, Metric, MetricInput } from "../metrics/metric.ts";
import { type MetricRequest, resolveMetrics } from "../metrics/resolve-metrics.ts";
import { pairwiseMetric, pointwiseMetric } from "../metrics/rubrics/judged-metric.ts";
import { criterionRubric, type RubricDefinition, toRubric } from "../metrics/rubrics/own-rubric.ts";
import { hasInput } from "../metrics/skip-reason.ts";
import type { Table } from "../table/table.ts";
import type { Bilingual } from "./bilingual.ts";

export interface MetricRequests {
  /** Names from the catalogue, and your own functions. By default they are chosen to suit the table. */
  metrics?: readonly MetricRequest[];
  /** A question for the judge, such as "Which is funnier?" */
  criterion?: string;
  /** Rubrics of your own for the judge. */
  rubrics?: readonly RubricDefinition[];
  /** What a dataset's raters are asked. `pairwise_preference` asks the same, unless there is a criterion. */
  ratersBrief?: { question: string | null; guidelines: string | null };
}

export interface ChosenMetrics {
  metrics: Metric[];
  /** Every form of the user's rubrics, which a gate may name. */
  own: JudgedMetric[];
  notes: Bilingual[];
}

const FOR_ONE_MODEL = ["coherence", "fluency", "fulfillment", "groundedness", "question_answering_correctness"];

const JAPANESE_REASONS = { none: "正解がありません", text: "正解は文章です", "tool calls": "正解はツール呼び出しです" };

const NO_REFERENCES: Bilingual = {
  en:
    "A reference column would add BLEU, chrF and ROUGE. Without one, it takes a judgement to say which answers are " +
    "better: a model's as judge (--judge), or your colleagues' in a blind test (`tastetest blind`).",
  ja:
    "正解の列があれば BLEU、chrF、ROUGE も求められます。ない場合、回答の優劣を決めるには、モデルによる審査（--judge）か、" +
    "同僚によるブラインドテスト（`tastetest blind`）が必要です。",
};

/** The metrics that were asked for or, with none, those that suit the table. */
export function choosePlanMetrics(table: Table, requests: MetricRequests, hasJudge: boolean): ChosenMetrics {
  const isContest = table.models.length > 1;
  const rubrics = ownRubrics(requests, isContest);
  const own = [...rubrics.flat(), ...ratersQuestion(requests)];
  const named = resolveMetrics(requests.metrics ?? [], own);
  const unnamed = rubrics.filter((forms) => !forms.some((form) => named.includes(form))).map(([usual]) => usual);
  const metrics = [...named, ...unnamed];
  if (metrics.length > 0) return { metrics, own, notes: [] };

  if (hasJudge && isContest) return { metrics: resolveMetrics(["pairwise_preference"], own), own, notes: [] };
  if (hasJudge) {
    const suited = resolveMetrics(FOR_ONE_MODEL).filter(({ inputs }) =>
      inputs.every((input) => tableHas(table, input)),
    );
    return { metrics: suited, own, notes: [chosenBecause("it has one model", "モデルは1つです")] };
  }
  const choice = chooseMetrics(table.items);
  const note = chosenBecause(choice.reason, JAPANESE_REASONS[choice.references]);
  return { metrics: choice.metrics, own, notes: choice.references === "none" ? [note, NO_REFERENCES] : [note] };
}

export function tableHas({ items, models }: Table, input: MetricInput): boolean {
  return items.some((item) => models.some((model) => hasInput(input, item, model)));
}

/** Each as its two metrics. The first is the one that runs unless either is named. */
function ownRubrics({ criterion, rubrics = [] }: MetricRequests, isContest: boolean): [JudgedMetric, JudgedMetric][] {
  const taken = new Set([...BUNDLES.keys(), ...CATALOGUE.map(({ name }) => name), "preference", "criterion"]);
  const forms = rubrics.map((definition, at): [JudgedMetric, JudgedMetric] => {
    const rubric = toRubric(definition, `Rubric ${at + 1}`);
    const both: [JudgedMetric, JudgedMetric] = [pointwiseMetric(rubric), pairwiseMetric(rubric)];
    if (both.some(({ name }) => taken.has(name))) {
      throw new TastetestError(
        "bad_input",
        `There is a metric "${rubric.name}" already. Give the rubric another \`name\`.`,
      );
    }
    for (const { name } of both) taken.add(name);
    return (definition.pairwise ?? (isContest && definition.scale === undefined)) ? [both[1], both[0]] : both;
  });
  if (criterion === undefined) return forms;
  const pointwise = pointwiseMetric(criterionRubric("criterion", criterion));
  const pairwise = pairwiseMetric(criterionRubric("preference", criterion));
  return [isContest ? [pairwise, pointwise] : [pointwise, pairwise], ...forms];
}

function ratersQuestion({ criterion, ratersBrief }: MetricRequests): JudgedMetric[] {
  const { question, guidelines } = ratersBrief ?? {};
  if (criterion !== undefined || !(question?.trim() || guidelines?.trim())) return [];
  return [pairwiseMetric(criterionRubric("preference", question?.trim() || "Which is better?", guidelines?.trim()))];
}

function chosenBecause(en: string, ja: string): Bilingual {
  return {
    en: `The metrics were chosen to suit the table: ${en}. --metric names others.`,
    ja: `指標は表に合わせて選びました（${ja}）。--metric でほかの指標を指定できます。`,
  };
}

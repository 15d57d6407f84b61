import type { Value } from "../files/csv-text.ts";
import type { Sheet } from "../files/sheet.ts";
import type { ItemJudgement } from "../metrics/judgement.ts";
import type { EvaluationRun, MetricJudgements } from "./evaluation.ts";

/** As in Vertex AI's pipeline, A is the baseline. */
const LETTERS = { BASELINE: "A", CANDIDATE: "B", TIE: "TIE" };
/** As `tally` reads it. */
const WINNERS = { BASELINE: "model_a", CANDIDATE: "model_b", TIE: "tie" };

export function pairwiseJudgementsOf({ evaluation, judgements }: EvaluationRun): MetricJudgements[] {
  return judgements.filter(({ metric }) => Object.hasOwn(evaluation.comparisons, metric));
}

/** A row for each pair of answers and each pairwise metric. */
export function judgementSheet(run: EvaluationRun): Sheet {
  const { items, models } = run.table;
  const pairwise = pairwiseJudgementsOf(run);
  const hasContext = items.some(({ context }) => context);
  // Votes on different metrics must not be tallied together.
  const canBeTallied = pairwise.length === 1;

  function* rows(): Generator<Value[]> {
    for (const [row, { id, prompt, context, answers }] of items.entries()) {
      for (const { metric, judge, byItem } of pairwise) {
        for (const judgement of byItem[row]!) {
          const pair = [models[judgement.baseline!]!, models[judgement.model]!];
          yield [
            ...[id, metric, ...pair, choiceCell(judgement), ...consensusCells(judgement)],
            judgement.status === "scored" ? null : `${judgement.status}: ${judgement.reason}`,
            ...[prompt, ...(hasContext ? [context ?? null] : []), ...pair.map((model) => answers[model] ?? null)],
            ...(canBeTallied ? [judge, "choice" in judgement ? WINNERS[judgement.choice] : null] : []),
          ];
        }
      }
    }
  }
  const header = [
    ...["item", "metric", "model_a", "model_b", "choice", ...CONSENSUS_HEADERS, "reason"],
    ...["prompt", ...(hasContext ? ["context"] : []), "response_a", "response_b"],
    ...(canBeTallied ? ["rater", "winner"] : []),
  ];
  return { name: "judgements", header, rows: { [Symbol.iterator]: rows } };
}

/** A row for each pair of models and each pairwise metric. */
export function winRateSheet({ evaluation }: EvaluationRun): Sheet {
  const keys = ["a", "b", "winRate", "low", "high", "wins", "losses", "ties"] as const;
  const rows = Object.entries(evaluation.comparisons).flatMap(([metric, { pairs, signature }]) =>
    pairs.map((pair): Value[] => [metric, ...keys.map((key) => pair[key]), signature]),
  );
  return { name: "win rates", header: ["metric", "model", "against", "win_rate", ...keys.slice(3), "signature"], rows };
}

const CONSENSUS_HEADERS = ["confidence", "samples", "explanation"];

/** What the judge adds to an answer's row: its reasons for each score, and its choice against each baseline. */
export function judgedColumns(
  run: EvaluationRun,
  withChoices: boolean,
): { header: string[]; cells(item: number, model: number): Value[] } {
  const pairwise = pairwiseJudgementsOf(run);
  const groups = run.judgements.flatMap((judged) => {
    if (pairwise.includes(judged) && !withChoices) return [];
    return [...new Set(judged.byItem[0]?.map(({ baseline }) => baseline))].map((baseline) => ({ ...judged, baseline }));
  });
  return {
    header: groups.flatMap(({ metric, baseline }) =>
      baseline === undefined
        ? CONSENSUS_HEADERS.map((name) => `${metric}/${name}`)
        : ["choice", ...CONSENSUS_HEADERS].map((name) => `${metric} against ${run.table.models[baseline]} (A)/${name}`),
    ),
    cells: (item, model) =>
      groups.flatMap(({ byItem, baseline }) => {
        const judgement = byItem[item]!.find((each) => each.model === model && each.baseline === baseline);
        return [...(baseline === undefined ? [] : [choiceCell(judgement)]), ...consensusCells(judgement)];
      }),
  };
}

function choiceCell(judgement?: ItemJudgement): Value {
  return judgement && "choice" in judgement ? LETTERS[judgement.choice] : null;
}

function consensusCells(judgement?: ItemJudgement): Value[] {
  if (judgement?.status !== "scored") return [null, null, null];
  return [judgement.confidence, judgement.samples, judgement.explanation];
}

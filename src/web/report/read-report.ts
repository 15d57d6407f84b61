import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { ScoreColumn } from "../../metrics/score-column.ts";
import type { PackedColumn, Report, ReportLists } from "../../report/report-data.ts";
import { answerScoreFormat, type ScoreFormat } from "../../ui/evaluation/format-score.ts";
import { rankModels } from "../../ui/evaluation/overview-panel.tsx";
import { scoresToolCalls } from "../../ui/items/calls-text.ts";
import type { ReportedJudgement } from "../../ui/items/reported-judgement.ts";
import type { AnsweredItem, ScoredItems } from "../../ui/items/scored-items.ts";
import { itemWords } from "../../ui/items/words.ts";
import { language } from "../shell/language.ts";

function readList<Name extends keyof ReportLists>(name: Name): ReportLists[Name][] {
  return [...document.querySelectorAll(`script[data-list="${name}"]`)].flatMap((block) =>
    JSON.parse(block.textContent),
  );
}

function bytesOf(base64: string): Uint8Array<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

function unpack(packed: PackedColumn): ScoreColumn {
  const statuses = bytesOf(packed.statuses);
  return {
    statuses,
    values: new Float64Array(bytesOf(packed.values).buffer),
    reasonIndexes: packed.reasonIndexes
      ? new Uint32Array(bytesOf(packed.reasonIndexes).buffer)
      : new Uint32Array(statuses.length),
    reasons: packed.reasons,
    statistics: new Int32Array(),
  };
}

export function readReport(): Report {
  return readList("report")[0]!;
}

/** Waits for the rest of the file. Fails where it was cut short, as by a download that broke off. */
export async function readItems(evaluation: Evaluation): Promise<ScoredItems> {
  if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const { models } = evaluation;
  const metrics = Object.entries(evaluation.metrics);
  const compared = Object.keys(evaluation.comparisons);
  const columns = readList("columns").map(unpack);
  // The columns come last.
  if (columns.length < (compared.length + metrics.length) * models.length)
    throw new Error("The report's file is incomplete");

  const nth = <Value>(list: Value[], index: number): Value[] =>
    list.slice(index * models.length, (index + 1) * models.length);
  const answers = readList("answers");
  const items = readList("items").map(
    (item, index): AnsweredItem => Object.assign(item, { answers: nth(answers, index) }),
  );
  for (const [index, model, context] of readList("contexts")) {
    const item = items[index]!;
    item.answerContexts ??= [];
    item.answerContexts[model] = context;
  }
  const judgements = new Map<string, ReportedJudgement[][]>();
  for (const [metric, ofItem] of readList("judgements")) {
    if (!judgements.has(metric)) judgements.set(metric, []);
    judgements.get(metric)!.push(ofItem);
  }
  const scored = [
    ...compared.map((name) => ({
      name,
      direction: "higher" as const,
      format: standingFormat(models.length),
      pairwise: true,
    })),
    ...metrics.map(([name, result], index) => ({
      name,
      direction: result.direction,
      format: answerScoreFormat(result, nth(columns, compared.length + index)),
    })),
  ];
  return {
    models,
    ranking: rankModels(evaluation).map((model) => models.indexOf(model)),
    tags: [...new Set(items.flatMap(({ tag }) => tag || []))],
    items,
    toolCalls: metrics.some(([name]) => scoresToolCalls(name)),
    instructions: readList("instructions"),
    metrics: scored.map((metric, index) => ({
      ...metric,
      columns: nth(columns, index),
      judgements: judgements.get(metric.name),
    })),
  };
}

/** The share of its comparisons that an answer won. With one rival, that is a word. */
function standingFormat(models: number): ScoreFormat {
  return (share) => {
    if (share === null || share === undefined) return "–";
    return models === 2 ? itemWords[language].results[2 * share]! : itemWords[language].won(Math.round(100 * share));
  };
}

import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { ScoreColumn } from "../../metrics/score-column.ts";
import type { PackedColumn, Report, ReportLists } from "../../report/report-data.ts";
import { answerScoreFormat } from "../../ui/evaluation/format-score.ts";
import { rankModels } from "../../ui/evaluation/overview-panel.tsx";
import type { AnsweredItem, ScoredItems } from "../../ui/items/scored-items.ts";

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
  const columns = readList("columns").map(unpack);
  // The columns come last.
  if (columns.length < metrics.length * models.length) throw new Error("The report's file is incomplete");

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
  return {
    models,
    ranking: rankModels(evaluation).map((model) => models.indexOf(model)),
    tags: [...new Set(items.flatMap(({ tag }) => tag || []))],
    items,
    toolCalls: metrics.some(([name]) => /^(tool|trajectory)_/.test(name)),
    metrics: metrics.map(([name, result], index) => ({
      name,
      direction: result.direction,
      format: answerScoreFormat(result, nth(columns, index)),
      columns: nth(columns, index),
    })),
  };
}

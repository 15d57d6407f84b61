import type { Score } from "./score.ts";

/** The codes of `ScoreColumn.statuses`. */
export const STATUS = { scored: 0, skipped: 1, failed: 2 } as const;

/**
 * One model's scores on one metric, by item. Plain data in typed arrays, so cheap to hold and to copy to a thread. Do
 * copy it: once a thread has transferred any buffer, V8 guards all its typed arrays and the kernels slow down.
 */
export interface ScoreColumn {
  statuses: Uint8Array;
  /** To be read only where the status is `scored`. The other places hold no number that could pass for a score. */
  values: Float64Array;
  /** Indexes into `reasons`, whose first entry is the empty one. */
  reasonIndexes: Uint32Array;
  reasons: string[];
  /** `Corpus.width` counts per item, all zero where it was not scored. Empty for a metric with no corpus score. */
  statistics: Int32Array;
}

export interface MetricScores {
  metric: string;
  signature: string;
  /** In the order of the models. */
  columns: ScoreColumn[];
}

export class ScoreColumnWriter {
  readonly column: ScoreColumn;
  private readonly indexByReason = new Map<string, number>([["", 0]]);

  constructor(items: number, statisticsPerItem = 0) {
    this.column = {
      statuses: new Uint8Array(items),
      values: new Float64Array(items),
      reasonIndexes: new Uint32Array(items),
      reasons: [""],
      statistics: new Int32Array(items * statisticsPerItem),
    };
  }

  write(item: number, score: number | Score): void {
    const { column } = this;
    if (typeof score === "number") {
      column.values[item] = score;
      return;
    }
    column.statuses[item] = STATUS[score.status];
    column.values[item] = score.status === "scored" ? score.score : Number.NaN;
    column.reasonIndexes[item] = this.indexOf(score.reason ?? "");
  }

  writeStatistics(item: number, statistics: Int32Array): void {
    const target = this.column.statistics;
    const width = statistics.length;
    for (let index = 0; index < width; index++) target[item * width + index] = statistics[index]!;
  }

  /** Copies a whole column in, starting at `firstItem`. */
  writeColumn(firstItem: number, part: ScoreColumn): void {
    const { column } = this;
    const indexes = part.reasons.map((reason) => this.indexOf(reason));
    column.statuses.set(part.statuses, firstItem);
    column.values.set(part.values, firstItem);
    if (indexes.length > 1)
      column.reasonIndexes.set(
        part.reasonIndexes.map((index) => indexes[index]!),
        firstItem,
      );
    column.statistics.set(part.statistics, firstItem * widthOf(column));
  }

  private indexOf(reason: string): number {
    let index = this.indexByReason.get(reason);
    if (index === undefined) {
      index = this.column.reasons.push(reason) - 1;
      this.indexByReason.set(reason, index);
    }
    return index;
  }
}

export function scoreAt(column: ScoreColumn, item: number): Score {
  const reason = column.reasons[column.reasonIndexes[item]!]!;
  const status = column.statuses[item];
  if (status !== STATUS.scored) return { status: status === STATUS.skipped ? "skipped" : "failed", reason };
  const score = column.values[item]!;
  return reason === "" ? { status: "scored", score } : { status: "scored", score, reason };
}

/** The sums that `Corpus.score` takes. */
export function sumStatistics(column: ScoreColumn): Float64Array {
  const { statistics, statuses } = column;
  const width = widthOf(column);
  const sums = new Float64Array(width);
  for (let item = 0; item < statuses.length; item++) {
    for (let index = 0; index < width; index++) sums[index]! += statistics[item * width + index]!;
  }
  return sums;
}

/**
 * Puts together what one scorer, or its copies in other threads, gave for consecutive runs of items. Runs may come in
 * any order. Each is copied once those before it have been, so the result is the same and the copying is not left to
 * the end, when other threads would stand idle.
 */
export class ScoreJoiner {
  scores: MetricScores[] = [];
  private readonly items: number;
  private readonly early = new Map<number, MetricScores[]>();
  private writers: ScoreColumnWriter[][] = [];
  private nextRun = 0;
  private nextItem = 0;

  constructor(items: number) {
    this.items = items;
  }

  /** Runs are numbered from 0. */
  add(run: number, part: MetricScores[]): void {
    this.early.set(run, part);
    for (; this.early.has(this.nextRun); this.early.delete(this.nextRun++)) this.append(this.early.get(this.nextRun)!);
  }

  private append(part: MetricScores[]): void {
    if (this.nextRun === 0) {
      this.writers = part.map(({ columns }) =>
        columns.map((column) => new ScoreColumnWriter(this.items, widthOf(column))),
      );
      this.scores = part.map((scores, metric) => ({
        ...scores,
        columns: this.writers[metric]!.map(({ column }) => column),
      }));
    }
    for (const [metric, { columns }] of part.entries()) {
      for (const [model, column] of columns.entries()) this.writers[metric]![model]!.writeColumn(this.nextItem, column);
    }
    this.nextItem += part[0]?.columns[0]?.statuses.length ?? 0;
  }
}

function widthOf(column: ScoreColumn): number {
  return column.statistics.length / Math.max(1, column.statuses.length);
}

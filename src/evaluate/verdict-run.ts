import { hash } from "node:crypto";
import { runPool } from "../providers/run-pool.ts";
import type { Table } from "../table/table.ts";
import { VerdictWatch } from "../verdict/summarize-judge.ts";
import { type Case, toItemJudgement } from "./cases.ts";
import { NOT_NEEDED, votesOf } from "./judge-votes.ts";

/** How far past the counted observations the judge may work. All that is paid for out there may prove needless. */
const AHEAD = { least: 8, share: 0.1 };

/** One pairwise metric's cases, in shuffled order, under the stopping rule. */
export class VerdictRun {
  private readonly table: Table;
  private readonly watch: VerdictWatch;
  /** The cases of each item, or of each group of items. */
  private readonly observations: Case[][];
  private counted = 0;

  constructor(table: Table, baseline: string | null, casesByItem: readonly Case[][]) {
    this.table = table;
    this.watch = new VerdictWatch({ models: table.models, baseline });
    // A hash shuffles alike on every run, so that a rerun meets the stored replies, even after items are added.
    const byHash = new Map<string, Case[]>();
    for (const [item, { id, group }] of table.items.entries()) {
      const key = hash("sha256", group ? `group ${group}` : `item ${id}`);
      if (!byHash.has(key)) byHash.set(key, []);
      for (const each of casesByItem[item]!) byHash.get(key)!.push(each);
    }
    this.observations = [...byHash.keys()].sort().map((key) => byHash.get(key)!);
  }

  /** Counts what has been judged, and says whether that is enough. */
  isSettled(): boolean {
    const { table, watch, observations } = this;
    while (!watch.settled && observations[this.counted]?.every(({ judgement }) => judgement)) {
      const votes = observations[this.counted]!.flatMap((made) =>
        votesOf(table.items[made.item]!, [toItemJudgement(made)], table.models),
      );
      watch.add(this.counted++, votes);
    }
    return watch.settled;
  }

  async run(judge: (open: Case) => Promise<void>): Promise<void> {
    const { observations } = this;
    await runPool(
      observations.length,
      (next) => !this.isSettled() && next < this.counted + Math.max(AHEAD.least, AHEAD.share * this.counted),
      async (index) => void (await Promise.all(observations[index]!.filter(({ judgement }) => !judgement).map(judge))),
    );
    if (!this.isSettled()) return;
    // Those that ended after the verdict are left out too, so that it does not hang on which calls were quick.
    for (const spared of observations.slice(this.counted).flat()) {
      if (spared.judgement?.status !== "skipped") spared.judgement = { status: "skipped", reason: NOT_NEEDED };
    }
  }
}

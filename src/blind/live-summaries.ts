import { setTimeout } from "node:timers/promises";
import { listDatasets } from "../store/datasets.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Results } from "./results.ts";

const SHORTEST_PAUSE = 250;
const PAUSE_AFTER_FAULT = 2000;
/** A look can be slow only because it waited for the database. */
const LONGEST_PAUSE = 30_000;
/** Looking takes at most a twentieth of the server's time, so a vote costs the same however many there are. */
const PAUSE_PER_LOOK = 20;

export interface LiveSummaries {
  /** Of this state of the dataset or a later one. However many pages ask, each dataset has one tally at a time. */
  read(dataset: DatasetRow): Promise<Summary>;
  /** Looks at undecided datasets as their votes come, so that a verdict is recorded though nobody asks. */
  watch(listener: WatchListener, signal: AbortSignal): Promise<void>;
}

export interface WatchListener {
  onSummary(dataset: DatasetRow, summary: Summary): void;
  onError(error: unknown): void;
}

interface Tally {
  dataset: DatasetRow;
  /** For the tally before it. Until that ends, it moves on to each newer state that is asked for. */
  waiting: boolean;
  summary: Promise<Summary>;
}

export function createLiveSummaries(db: Database, { summarize }: Pick<Results, "summarize">): LiveSummaries {
  const latest = new Map<number, Tally>();

  function read(dataset: DatasetRow): Promise<Summary> {
    const last = latest.get(dataset.id);
    if (last?.waiting && last.dataset.revision < dataset.revision) last.dataset = dataset;
    if (last && last.dataset.revision >= dataset.revision) return last.summary;
    const summary = Promise.allSettled([last?.summary]).then(() => {
      tally.waiting = false;
      return summarize(tally.dataset);
    });
    const tally: Tally = { dataset, waiting: true, summary };
    latest.set(dataset.id, tally);
    summary.catch(() => latest.get(dataset.id) === tally && latest.delete(dataset.id));
    return summary;
  }

  async function watch(listener: WatchListener, signal: AbortSignal): Promise<void> {
    const seen = new Map<number, { revision: number; decided: boolean }>();
    async function look(dataset: DatasetRow): Promise<void> {
      const last = seen.get(dataset.id);
      const decided = dataset.verdict !== null;
      if (signal.aborted || (decided && last?.decided) || last?.revision === dataset.revision) return;
      if (last || !decided) listener.onSummary(dataset, await read(dataset));
      seen.set(dataset.id, { revision: dataset.revision, decided });
    }

    while (!signal.aborted) {
      const started = performance.now();
      let shortest = SHORTEST_PAUSE;
      const onFault = (error: unknown): void => {
        shortest = PAUSE_AFTER_FAULT;
        listener.onError(error);
      };
      for (const dataset of (await listDatasets(db).catch(onFault)) ?? []) {
        await look(dataset).catch(onFault);
      }
      const pause = Math.max(shortest, PAUSE_PER_LOOK * (performance.now() - started));
      await setTimeout(Math.min(pause, LONGEST_PAUSE), undefined, { signal }).catch(() => {});
    }
  }

  return { read, watch };
}

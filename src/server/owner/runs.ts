import { randomUUID } from "node:crypto";
import { TastetestError } from "../../errors.ts";
import { prepareDataset } from "../../evaluate/prepare-dataset.ts";
import type { PreparedEvaluation } from "../../evaluate/prepare-evaluation.ts";
import type { Judge } from "../../judge/judge.ts";
import type { Caller } from "../../providers/caller.ts";
import { readDataset } from "../../store/datasets.ts";
import type { Database } from "../../store/schema.ts";
import type { ServerServices } from "../access.ts";
import { INTERNAL_FAULT } from "../log.ts";
import type { Run, RunRequest } from "./run-schemas.ts";

const HEARTBEAT_MS = 500;
/** A run whose server has been silent for this long died with it. */
const SILENCE_MS = 60_000;

/** The dataset's latest run, whichever server does the work. */
export async function readRun(db: Database, datasetId: number, now: number): Promise<Run | null> {
  const row = await db.selectFrom("runs").selectAll().where("datasetId", "=", datasetId).executeTakeFirst();
  if (!row) return null;
  const run: Run = JSON.parse(row.state);
  return run.status === "running" && now - row.seenAt > SILENCE_MS ? { ...run, status: "interrupted" } : run;
}

export async function cancelRun({ store }: ServerServices, datasetId: number): Promise<void> {
  await store.write(
    (db) => db.updateTable("runs").set({ cancelled: 1 }).where("datasetId", "=", datasetId).execute(),
    datasetId,
  );
}

/** Starts scoring a dataset, and gives the run at once. It goes on whether or not anyone watches. */
export async function startRun(services: ServerServices, datasetId: number, request: RunRequest): Promise<Run> {
  const { store, now } = services;
  const { agreedCalls = 0, maxCost = Infinity, ...scoring } = request;
  const run: Run = { status: "running", metrics: scoring.metrics, done: 0, total: 0, calls: 0, cost: 0 };
  const halt = new AbortController();
  const judge =
    services.judge && metered(services.judge, run, () => (run.cost ?? 0) >= maxCost && halt.abort("capped"));
  const prepared = await prepareDataset(store, datasetId, { ...scoring, judge, signal: halt.signal });
  const mostCalls = prepared.bill?.mostCalls ?? 0;
  if (mostCalls > agreedCalls) {
    const message = `This could take ${mostCalls} calls to the judge, and ${agreedCalls} were agreed to. Ask for the estimate again.`;
    throw new TastetestError("conflict", message);
  }
  const id = randomUUID();
  await store.write(async (db) => {
    await readDataset(db, datasetId);
    if ((await readRun(db, datasetId, now()))?.status === "running") {
      throw new TastetestError("conflict", "This dataset is being scored already. Wait for that run, or cancel it.");
    }
    await db.deleteFrom("runs").where("datasetId", "=", datasetId).execute();
    await db
      .insertInto("runs")
      .values({ datasetId, id, state: JSON.stringify(run), cancelled: 0, seenAt: now() })
      .execute();
  }, datasetId);
  const started = { ...run };
  void work(services, { datasetId, id, run }, prepared, halt);
  return started;
}

interface Job {
  datasetId: number;
  id: string;
  run: Run;
}

async function work(
  services: ServerServices,
  job: Job,
  prepared: PreparedEvaluation,
  halt: AbortController,
): Promise<void> {
  const { stopping, onError } = services;
  const { run } = job;
  const beat = (): Promise<void> =>
    saveRun(services, job).then((wanted) => void (wanted || halt.abort("cancelled")), onError);
  const heartbeat = setInterval(beat, HEARTBEAT_MS);

  function end(status: Run["status"], reason?: string): void {
    if (run.status !== "running") return;
    clearInterval(heartbeat);
    stopping.removeEventListener("abort", interrupt);
    Object.assign(run, { status, reason });
    void beat();
  }

  // Told at once: calls under way run on to their end, and a server that is stopping closes its store soon after.
  halt.signal.addEventListener("abort", () => end(halt.signal.reason));
  const interrupt = (): void => halt.abort("interrupted");
  stopping.addEventListener("abort", interrupt);

  try {
    await prepared.run((done, total) => Object.assign(run, { done, total }));
    end("done");
  } catch (error) {
    if (error instanceof TastetestError) end("failed", error.message);
    else if (!halt.signal.aborted) {
      onError(error);
      end("failed", INTERNAL_FAULT);
    }
  }
  // The calls that ran on were paid for too.
  if (halt.signal.aborted && !stopping.aborted) await beat();
}

/** Gives whether the run is still wanted: not cancelled, nor gone with its dataset. */
async function saveRun({ store, now }: ServerServices, { datasetId, id, run }: Job): Promise<boolean> {
  const row = await store.write(
    (db) =>
      db
        .updateTable("runs")
        .set({ state: JSON.stringify(run), seenAt: now() })
        .where("datasetId", "=", datasetId)
        .where("id", "=", id)
        .returning("cancelled")
        .executeTakeFirst(),
    datasetId,
  );
  return row?.cancelled === 0;
}

/** The server's judge serves many requests, so its own totals are not this run's. */
function metered(judge: Judge, run: Run, onPaid: () => void): Judge {
  const call: Caller["call"] = async (request, signal) => {
    const result = await judge.caller.call(request, signal);
    if (result.status !== "replied" || result.cached) return result;
    run.calls++;
    run.cost = run.cost === null || result.usage.cost === null ? null : run.cost + result.usage.cost;
    onPaid();
    return result;
  };
  return { ...judge, caller: { ...judge.caller, call } };
}

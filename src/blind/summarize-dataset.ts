import { modelsOf, readDataset, updateDataset } from "../store/datasets.ts";
import { readRaters } from "../store/raters.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import { readSlots } from "../store/slots.ts";
import { decodePlaces, readVotes } from "../store/votes.ts";
import type { Place } from "../verdict/ranking.ts";
import { type Plan, summarizePlan } from "../verdict/summarize-plan.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Services } from "./services.ts";

/** The summary of a stored dataset. The first `winner` or `level` that anyone reads is recorded, and then stands. */
export async function summarizeDataset(services: Pick<Services, "store">, dataset: DatasetRow): Promise<Summary> {
  const plan = await readPlan(services.store.db, dataset);
  const { summary, reached } = summarizePlan(plan);
  if (!reached) return summary;
  const changedMeanwhile = await services.store.write(async (db) => {
    const current = await readDataset(db, dataset.id);
    const raters = await readRaters(db, dataset.id);
    const panelChanged = raters.some(({ leftOut }, number) => leftOut !== (plan.raters[number]?.leftOut ?? 0));
    if (current.verdict !== null || current.expectedRaters !== dataset.expectedRaters || panelChanged) return current;
    await updateDataset(db, dataset.id, { verdict: JSON.stringify(reached), revision: current.revision + 1 });
    return null;
  }, dataset.id);
  return changedMeanwhile ? summarizeDataset(services, changedMeanwhile) : summary;
}

/** The test as it stood when `dataset` was read. Votes are only ever added, so that needs no lock. */
export async function readPlan(db: Database, dataset: DatasetRow): Promise<Plan> {
  const slots = await readSlots(db, dataset, ["observation", "skips", "ratable", "identical"]);
  const votes = await readVotes(db, dataset, ["item", "rater", "places", "replaces"]);
  const raters = await readRaters(db, dataset.id);
  // The raters are gone if the dataset has been deleted since.
  await readDataset(db, dataset.id);
  // There are few ways to rank a few answers, so most votes share their places with an earlier one.
  const decoded = new Map<string, Place[]>();
  const decode = (places: string): Place[] =>
    decoded.get(places) ?? decoded.set(places, decodePlaces(places)).get(places)!;
  return {
    models: modelsOf(dataset),
    items: slots.identical.map((identical, position) => ({
      group: slots.observation[position]!,
      skips: slots.skips[position]!,
      ratable: slots.ratable[position] === 1,
      identical: identical === null ? null : JSON.parse(identical),
    })),
    raters,
    votes: votes.item.map((item, position) => ({
      item,
      group: slots.observation[item]!,
      rater: votes.rater[position]!,
      places: decode(votes.places[position]!),
      replaces: votes.replaces[position] ?? null,
    })),
    points: JSON.parse(dataset.points ?? "null"),
    progress: {
      items: dataset.itemCount,
      expectedRaters: dataset.expectedRaters,
      votesPerItem: dataset.votesPerItem,
      votesPlanned: dataset.votesPlanned,
      votesLeft: dataset.votesLeft,
      closed: dataset.closed === 1,
    },
    closingLook: JSON.parse(dataset.closingLook ?? "null"),
    recorded: JSON.parse(dataset.verdict ?? "null"),
  };
}

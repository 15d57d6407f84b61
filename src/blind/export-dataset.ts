import type { Value } from "../files/csv-text.ts";
import type { Sheet } from "../files/sheet.ts";
import { readItems, tableOf } from "../store/items.ts";
import { readRaters } from "../store/raters.ts";
import { readSkips } from "../store/responses.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import { readVotes } from "../store/votes.ts";
import type { Item } from "../table/table.ts";
import { tableRows } from "../table/table-rows.ts";
import type { Ranking } from "../verdict/ranking.ts";
import { currentVotes, findGaps, identicalTies } from "../verdict/summarize-plan.ts";
import { rankAmong } from "./places.ts";
import { readPlan } from "./summarize-dataset.ts";

/** The items as a table that reads back in, the unmasked votes with one row for each answer ranked, and the skips. */
export async function exportDataset(
  db: Database,
  dataset: DatasetRow,
): Promise<Record<"items" | "votes" | "skips", Sheet>> {
  const stored = await readItems(db, dataset);
  const inShuffleOrder = stored.map(({ item }) => item);
  const { table } = tableOf(dataset, stored);
  return {
    items: { name: "items", ...tableRows(table) },
    votes: await voteSheet(db, dataset, inShuffleOrder),
    skips: await skipSheet(db, dataset, inShuffleOrder),
  };
}

async function voteSheet(db: Database, dataset: DatasetRow, items: readonly Item[]): Promise<Sheet> {
  const plan = await readPlan(db, dataset);
  const details = await readVotes(db, dataset, ["note", "createdAt"]);
  const cast = currentVotes(plan.votes);
  const ties = identicalTies(plan, findGaps(plan, cast).firstUnvoted);
  const labels = (["group", "tag"] as const).filter((label) => items.some((item) => item[label] !== undefined));

  // Made as they are written, so that a server goes on answering.
  function* votes(): Generator<Ranking & { note: string | null; time: string | null }> {
    let position = 0;
    for (const vote of cast) {
      position = plan.votes.indexOf(vote, position);
      const [note, createdAt] = [details.note[position], details.createdAt[position]!];
      yield { ...vote, note: JSON.parse(note ?? "null"), time: new Date(createdAt).toISOString() };
    }
    for (const tie of ties) yield { ...tie, note: "identical answers", time: null };
  }

  function* rows(): Generator<Value[]> {
    for (const { item: position, rater, places, note, time } of votes()) {
      const item = items[position]!;
      for (const [index, place] of places.entries()) {
        const model = plan.models[place.model]!;
        yield [
          item.id,
          rater === null ? null : plan.raters[rater]!.name,
          model,
          rankAmong(places, place),
          place.unacceptable,
          rater === null ? null : index + 1,
          note,
          time,
          ...labels.map((label) => item[label] ?? null),
          item.prompt,
          item.answers[model]!,
        ];
      }
    }
  }
  const header = [
    "item",
    "rater",
    "model",
    "rank",
    "unacceptable",
    "shown",
    "note",
    "time",
    ...labels,
    "prompt",
    "answer",
  ];
  return { name: "votes", header, rows: { [Symbol.iterator]: rows } };
}

async function skipSheet(db: Database, dataset: DatasetRow, items: readonly Item[]): Promise<Sheet> {
  const skips = await readSkips(db, dataset);
  const raters = await readRaters(db, dataset.id);
  const rows = skips.map(({ item, rater, note }): Value[] => [
    items[item]!.id,
    raters[rater]!.name,
    note,
    items[item]!.prompt,
  ]);
  return { name: "skips", header: ["item", "rater", "note", "prompt"], rows };
}

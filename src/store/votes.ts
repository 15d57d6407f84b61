import type { Place } from "../verdict/ranking.ts";
import { prepare } from "./prepare.ts";
import { type Columns, readColumns } from "./read-columns.ts";
import type { Database, DatasetRow, VoteRow } from "./schema.ts";

export const insertVote = prepare(
  (db, { datasetId, position, item, rater, places, note, replaces, seconds, createdAt }: VoteRow) =>
    db.insertInto("votes").values({ datasetId, position, item, rater, places, note, replaces, seconds, createdAt }),
);

export const selectVote = prepare((db, { datasetId, position }: Pick<VoteRow, "datasetId" | "position">) =>
  db.selectFrom("votes").selectAll().where("datasetId", "=", datasetId).where("position", "=", position),
);

/** The places of a row that only takes back the vote that it replaces. */
export const WITHDRAWN = "[]";

export function encodePlaces(places: readonly Place[]): string {
  return JSON.stringify(places.map(({ model, rank, unacceptable }) => [model, unacceptable ? 0 : rank]));
}

export function decodePlaces(encoded: string): Place[] {
  const pairs: [number, number][] = JSON.parse(encoded);
  return pairs.map(([model, rank]) => ({ model, rank, unacceptable: rank === 0 }));
}

/** Every vote stored when `dataset` was read, replaced ones included. */
export function readVotes<Column extends keyof VoteRow>(
  db: Database,
  dataset: DatasetRow,
  columns: Column[],
): Promise<Columns<Pick<VoteRow, Column>>> {
  return readColumns(db, "votes", { datasetId: dataset.id, count: dataset.voteCount }, columns);
}

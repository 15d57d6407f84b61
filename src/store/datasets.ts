import { TastetestError } from "../errors.ts";
import { prepare } from "./prepare.ts";
import type { Database, DatasetRow } from "./schema.ts";
import type { Lane, Store } from "./store-contract.ts";

export const DEFAULT_WORKSPACE = "default";

export interface DatasetName {
  workspace: string;
  name: string;
}

export function listDatasets(db: Database): Promise<DatasetRow[]> {
  return db.selectFrom("datasets").selectAll().orderBy("workspace").orderBy("name").execute();
}

export function findDataset(db: Database, { workspace, name }: DatasetName): Promise<DatasetRow | undefined> {
  return db
    .selectFrom("datasets")
    .selectAll()
    .where("workspace", "=", workspace.normalize())
    .where("name", "=", name.normalize())
    .executeTakeFirst();
}

/** Writes in the lane of the dataset that has this name. While none has, the job may make it. */
export async function writeByName<Result>(
  store: Store,
  name: DatasetName,
  job: (db: Database) => Promise<Result>,
  otherLanes: Lane[] = [],
): Promise<Result> {
  const laneOf = async (db: Database): Promise<Lane> =>
    (await findDataset(db, name))?.id ?? `new ${labelOf(name).normalize()}`;
  for (;;) {
    const lane = await laneOf(store.db);
    // The dataset may be made or deleted while the lane is awaited.
    const unlessMoved = async (db: Database): Promise<[Result] | null> =>
      (await laneOf(db)) === lane ? [await job(db)] : null;
    const done = await store.write(unlessMoved, lane, ...otherLanes);
    if (done) return done[0];
  }
}

/** For the owner only: where there is no such dataset, the message names those that there are. */
export async function requireDataset(db: Database, wanted: DatasetName): Promise<DatasetRow> {
  const dataset = await findDataset(db, wanted);
  if (dataset) return dataset;
  const stored = (await listDatasets(db)).map(labelOf);
  const hint =
    stored.length === 0
      ? "None is stored yet: `tastetest blind TABLE` makes one."
      : `Stored: ${stored.slice(0, 10).join(", ")}${stored.length > 10 ? ", …" : "."}`;
  throw new TastetestError("not_found", `There is no dataset "${labelOf(wanted)}". ${hint}`);
}

const selectDataset = prepare((db, { id }: { id: number }) =>
  db.selectFrom("datasets").selectAll().where("id", "=", id),
);

export async function readDataset(db: Database, id: number): Promise<DatasetRow> {
  const [dataset] = await selectDataset(db, { id });
  if (dataset) return dataset;
  throw new TastetestError("not_found", "This test has been deleted.");
}

export async function updateDataset(db: Database, id: number, changes: Partial<DatasetRow>): Promise<void> {
  await db.updateTable("datasets").set(changes).where("id", "=", id).execute();
}

/** Stores what rating changes in a dataset. */
export const updateDatasetCounts = prepare(
  (db, { id, voteCount, votesPlanned, votesLeft, closingLook, meetings, revision }: DatasetRow) =>
    db
      .updateTable("datasets")
      .set({ voteCount, votesPlanned, votesLeft, closingLook, meetings, revision })
      .where("id", "=", id),
);

export function modelsOf(dataset: DatasetRow): string[] {
  return JSON.parse(dataset.models);
}

export function filesOf(dataset: DatasetRow): string[] {
  return JSON.parse(dataset.files);
}

/** `jokes`, or `team/jokes` outside the default workspace. */
export function labelOf({ workspace, name }: DatasetName): string {
  return workspace === DEFAULT_WORKSPACE ? name : `${workspace}/${name}`;
}

export function parseLabel(label: string, workspace: string = DEFAULT_WORKSPACE): DatasetName {
  const slash = label.indexOf("/");
  return slash < 0 ? { workspace, name: label } : { workspace: label.slice(0, slash), name: label.slice(slash + 1) };
}

import { TastetestError } from "../errors.ts";
import type { Score } from "../metrics/score.ts";
import { readDataset } from "./datasets.ts";
import { insertRows } from "./insert-rows.ts";
import type { JudgementRow } from "./judgements.ts";
import { scanRows } from "./pages.ts";
import type { Database, DatasetRow } from "./schema.ts";

/** One item's scores by metric, in the order of the dataset's models. A bare number is a score with no reason. */
export type ItemScores = Record<string, (number | Score)[]>;

/** Starts counting changes to a dataset's items, and gives the count so far. Call it before reading the items. */
export async function watchItems(db: Database, datasetId: number): Promise<number> {
  await readDataset(db, datasetId);
  await db
    .insertInto("evaluations")
    .values({ datasetId, itemChanges: 0 })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await readItemChanges(db, datasetId))!;
}

/** Undefined until `watchItems` has started the count. */
export async function readItemChanges(db: Database, datasetId: number): Promise<number | undefined> {
  const query = db.selectFrom("evaluations").select("itemChanges").where("datasetId", "=", datasetId);
  return (await query.executeTakeFirst())?.itemChanges;
}

/** Call this on adding or changing items. All the scores go, because one item can change the tokenizer of the others. */
export async function endScores(db: Database, datasetId: number): Promise<void> {
  await db
    .updateTable("evaluations")
    .set((column) => ({ itemChanges: column("itemChanges", "+", 1), content: null, parts: null }))
    .where("datasetId", "=", datasetId)
    .execute();
  await db.deleteFrom("scores").where("datasetId", "=", datasetId).execute();
  await db.deleteFrom("judgements").where("datasetId", "=", datasetId).execute();
}

/** What one run adds to a dataset. Each of its `metrics` takes the place of any earlier one of that name. */
interface NewScores {
  metrics: readonly string[];
  /** Gives the evaluation and its parts, from the parts that were stored. */
  describe(earlierParts: string | null): { content: string; parts: string };
  /** Every item's `ItemScores`. */
  scores: readonly { item: number; content: string }[];
  judgements: readonly JudgementRow[];
}

/** Refuses if the items have changed since `watchItems` gave `itemChanges`. */
export async function saveScores(
  db: Database,
  datasetId: number,
  itemChanges: number,
  { metrics, describe, scores, judgements }: NewScores,
): Promise<void> {
  if ((await watchItems(db, datasetId)) !== itemChanges) {
    throw new TastetestError(
      "unavailable",
      "The dataset's items changed while they were being scored, so no score was kept. Run it again.",
    );
  }
  const { parts } = await db
    .selectFrom("evaluations")
    .select("parts")
    .where("datasetId", "=", datasetId)
    .executeTakeFirstOrThrow();
  await db.updateTable("evaluations").set(describe(parts)).where("datasetId", "=", datasetId).execute();

  const rows = await db
    .deleteFrom("scores")
    .where("datasetId", "=", datasetId)
    .returning(["item", "content"])
    .execute();
  const earlier = new Map(rows.map(({ item, content }) => [item, content]));
  await insertRows(db, "scores", scores, ({ item, content }) => ({
    datasetId,
    item,
    content: earlier.has(item)
      ? JSON.stringify({ ...JSON.parse(earlier.get(item)!), ...JSON.parse(content) })
      : content,
  }));
  await db.deleteFrom("judgements").where("datasetId", "=", datasetId).where("metric", "in", metrics).execute();
  await insertRows(db, "judgements", judgements, (row) => ({ datasetId, ...row }));
}

/** The evaluation as JSON, if there is one for the items as they are now. */
export async function readEvaluation(db: Database, datasetId: number): Promise<string | undefined> {
  const row = await db
    .selectFrom("evaluations")
    .select("content")
    .where("datasetId", "=", datasetId)
    .executeTakeFirst();
  return row?.content ?? undefined;
}

/** Whether `readEvaluation` would give one, without reading it. */
export async function hasEvaluation(db: Database, datasetId: number): Promise<boolean> {
  const row = await db
    .selectFrom("evaluations")
    .select("datasetId")
    .where("datasetId", "=", datasetId)
    .where("content", "is not", null)
    .executeTakeFirst();
  return row !== undefined;
}

export async function readScoresAt(
  db: Database,
  datasetId: number,
  positions: number[],
): Promise<Map<number, ItemScores>> {
  const rows = await db
    .selectFrom("scores")
    .select(["item", "content"])
    .where("datasetId", "=", datasetId)
    .where("item", "in", positions)
    .execute();
  return new Map(rows.map(({ item, content }) => [item, JSON.parse(content)]));
}

export function scanScores(
  db: Database,
  { id, itemCount }: DatasetRow,
  visit: (position: number, scores: ItemScores) => void,
): Promise<void> {
  return scanRows(
    db.selectFrom("scores").select(["item", "content"]).where("datasetId", "=", id),
    { position: "item", count: itemCount },
    ({ item, content }) => visit(item, JSON.parse(content)),
  );
}

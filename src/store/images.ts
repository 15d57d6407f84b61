import { TastetestError } from "../errors.ts";
import { insertRows } from "./insert-rows.ts";
import type { Database, Schema } from "./schema.ts";

/** Datasets share their images, so whatever adds, uses or deletes one writes in this lane. */
export const IMAGES_LANE = "images";

export type ImageRow = Schema["images"];

export async function hasImage(db: Database, hash: string): Promise<boolean> {
  return (await db.selectFrom("images").select("hash").where("hash", "=", hash).execute()).length > 0;
}

export async function insertImage(db: Database, image: ImageRow): Promise<void> {
  await db
    .insertInto("images")
    .values(image)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function findImage(db: Database, datasetId: number, hash: string): Promise<ImageRow | undefined> {
  return db
    .selectFrom("imageUses")
    .innerJoin("images", "images.hash", "imageUses.hash")
    .selectAll("images")
    .where("datasetId", "=", datasetId)
    .where("imageUses.hash", "=", hash)
    .executeTakeFirst();
}

export async function usesImages(db: Database, datasetId: number): Promise<boolean> {
  const uses = await db.selectFrom("imageUses").select("hash").where("datasetId", "=", datasetId).limit(1).execute();
  return uses.length > 0;
}

/** Makes these the images that the dataset keeps from being deleted. */
export async function replaceImageUses(db: Database, datasetId: number, hashes: ReadonlySet<string>): Promise<void> {
  for (const hash of hashes) {
    if (await hasImage(db, hash)) continue;
    const message = "Another command cleared away unused images while these were being stored. Run this one again.";
    throw new TastetestError("unavailable", message);
  }
  const before = await db.deleteFrom("imageUses").where("datasetId", "=", datasetId).returning("hash").execute();
  await insertRows(db, "imageUses", [...hashes], (hash) => ({ datasetId, hash }));
  for (const { hash } of before) if (!hashes.has(hash)) await deleteUnusedImages(db, hash);
}

/** All of them, or only one. Those of an import that is under way are not in use yet. */
export async function deleteUnusedImages(db: Database, only?: string): Promise<void> {
  await db
    .deleteFrom("images")
    .$if(only !== undefined, (query) => query.where("hash", "=", only!))
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom("imageUses").select("datasetId").whereRef("imageUses.hash", "=", "images.hash"))),
    )
    .execute();
}

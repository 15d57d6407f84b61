import { deleteUnusedImages, IMAGES_LANE } from "../store/images.ts";
import type { Services } from "./services.ts";

/** Deletes the dataset with its items, raters, votes and links. */
export async function deleteDataset({ store }: Pick<Services, "store">, datasetId: number): Promise<void> {
  await store.write(
    async (db) => {
      await db.deleteFrom("datasets").where("id", "=", datasetId).execute();
      await deleteUnusedImages(db);
    },
    datasetId,
    IMAGES_LANE,
  );
}

import { TastetestError } from "../errors.ts";
import { readDataset, updateDataset } from "../store/datasets.ts";
import { selectRater } from "../store/raters.ts";
import type { Services } from "./services.ts";

/** Takes a rater's votes out of the summary, or puts them back. The votes stay stored, and the verdict is decided afresh. */
export function setLeftOut({ store }: Services, datasetId: number, rater: number, leftOut: boolean): Promise<void> {
  return store.write(async (db) => {
    const [stored] = await selectRater(db, { datasetId, rater });
    if (!stored) throw new TastetestError("not_found", "There is no such rater.");
    if (stored.leftOut === Number(leftOut)) return;
    await db
      .updateTable("raters")
      .set({ leftOut: Number(leftOut) })
      .where("datasetId", "=", datasetId)
      .where("number", "=", rater)
      .execute();
    const { revision } = await readDataset(db, datasetId);
    await updateDataset(db, datasetId, { verdict: null, revision: revision + 1 });
  }, datasetId);
}

import { readDataset, updateDataset } from "../store/datasets.ts";
import type { Database } from "../store/schema.ts";

/**
 * Drops the recorded verdict, inside the write that changes whose votes count. The next summary decides afresh, and a
 * Slack channel that was told the old verdict gets a correction unless the new one is the same.
 */
export async function withdrawVerdict(db: Database, datasetId: number): Promise<void> {
  const { revision } = await readDataset(db, datasetId);
  await updateDataset(db, datasetId, { verdict: null, revision: revision + 1 });
}

import type { Json } from "./columns.ts";

export interface ArgillaSchema {
  argillaPulls: ArgillaPullsTable;
}

/** Ties a dataset to the one in Argilla that it was pulled from. */
interface ArgillaPullsTable {
  datasetId: number;
  argillaId: string;
  /** `[Argilla's user id, rater number]` for each rater who was pulled. */
  userIds: Json;
}

import type { Flag, Json, Time } from "./columns.ts";

export interface RunSchema {
  runs: RunsTable;
}

/** A dataset's latest run of metrics or the judge that was started through the API, for every server to see. */
interface RunsTable {
  datasetId: number;
  id: string;
  /** A `Run`. */
  state: Json;
  /** Set by whichever server is asked to cancel, for the one that does the work. */
  cancelled: Flag;
  /** When that server last wrote the row. */
  seenAt: Time;
}

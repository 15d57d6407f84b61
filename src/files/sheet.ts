import type { Value } from "./csv-text.ts";

export interface Sheet {
  /** The tab's name in a workbook. */
  name: string;
  header: string[];
  rows: Iterable<Value[]>;
}

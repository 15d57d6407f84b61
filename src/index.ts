export { type ErrorCode, TastetestError } from "./errors.ts";
export type { Item, Role, Table, TableFile, Turn } from "./table/table.ts";
export { type SummarizeOptions, summarize } from "./verdict/summarize.ts";
export type * from "./verdict/summary.ts";

export { type ErrorCode, TastetestError } from "./errors.ts";
export type { Item, Role, Table, TableFile, Turn } from "./table/table.ts";

import type { TableMaker } from "../table-maker.ts";

export async function createSlackTables(_: TableMaker): Promise<void> {}

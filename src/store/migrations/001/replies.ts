import type { TableMaker } from "../table-maker.ts";

export async function createReplyTables(_: TableMaker): Promise<void> {}

import type { TableMaker } from "../table-maker.ts";

export async function createImageTables(_: TableMaker): Promise<void> {}

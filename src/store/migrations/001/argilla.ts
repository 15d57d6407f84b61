import type { TableMaker } from "../table-maker.ts";

export async function createArgillaTables(_: TableMaker): Promise<void> {}

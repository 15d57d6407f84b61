import type { TableMaker } from "../table-maker.ts";

export async function createJudgementTables(_: TableMaker): Promise<void> {}

import type { TableMaker } from "../table-maker.ts";
import { createArgillaTables } from "./argilla.ts";
import { createBlindTestTables } from "./blind-test.ts";
import { createImageTables } from "./images.ts";
import { createJudgementTables } from "./judgements.ts";
import { createReplyTables } from "./replies.ts";
import { createRunTables } from "./runs.ts";
import { createScoreTables } from "./scores.ts";
import { createSlackTables } from "./slack.ts";

export async function createFirstFormat(maker: TableMaker): Promise<void> {
  await createBlindTestTables(maker);
  await createScoreTables(maker);
  await createReplyTables(maker);
  await createJudgementTables(maker);
  await createSlackTables(maker);
  await createArgillaTables(maker);
  await createImageTables(maker);
  await createRunTables(maker);
}

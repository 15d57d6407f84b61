import { importTable } from "../blind/import-table.ts";
import { matchItems } from "../blind/match-items.ts";
import type { Services } from "../blind/services.ts";
import { withSettings } from "../blind/settings.ts";
import { NO_CLOSING_LOOK, replan } from "../blind/turns.ts";
import { TastetestError } from "../errors.ts";
import { type DatasetName, findDataset, labelOf, writeByName } from "../store/datasets.ts";
import { readItems } from "../store/items.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import type { Item, Table } from "../table/table.ts";
import type { Argilla } from "./client.ts";
import { fromField } from "./field-text.ts";
import { requireDataset, type WantedDataset } from "./find-dataset.ts";
import { type ArgillaRecord, fieldName, type Mapping } from "./layout.ts";
import { type ArgillaTest, readTest } from "./read-test.ts";
import type { Seals } from "./seal.ts";
import { storeVotes, type VoteChanges } from "./store-votes.ts";

export interface Pull extends VoteChanges {
  dataset: DatasetRow;
  /** Submitted responses in Argilla now. */
  votes: number;
  /** Whether raters can read the models' names in the records' metadata. */
  exposed: boolean;
}

/** Brings a stored dataset into line with one in Argilla, making it on the first pull. If it fails, nothing is stored. */
export async function pullDataset(
  services: Services,
  argilla: Argilla,
  seals: Seals,
  wanted: WantedDataset,
  storeAs: Partial<DatasetName> = {},
): Promise<Pull> {
  const found = await requireDataset(argilla, wanted);
  const test = await readTest(argilla, found, seals, itemOf);
  if (test.items.length === 0)
    throw new TastetestError("bad_input", `Argilla's dataset "${wanted.name}" has no records.`);
  const name = { workspace: storeAs.workspace ?? found.workspace.name, name: storeAs.name ?? found.dataset.name };
  const table = tableOf(test);

  return writeByName(services.store, name, async (db) => {
    const userIds = await readUserIds(db, name, found.dataset.id);
    const inThisWrite: Services = { ...services, store: { ...services.store, db, write: (job) => job(db) } };
    const imported = await importTable(inThisWrite, table, { ...name, question: test.question, points: test.points });
    // Raters in Argilla are shown identical answers too, so their votes count, and no tie stands in for them.
    await db
      .updateTable("slots")
      .set({ ratable: 1, identical: null })
      .where("datasetId", "=", imported.dataset.id)
      .where("identical", "is not", null)
      .execute();

    const stored = (await readItems(db, imported.dataset)).map(({ item }) => item);
    const positions = matchItems(stored, table.items, table.models, true) as number[];
    const { dataset, ...changes } = await storeVotes(db, imported.dataset, {
      test,
      positions,
      userIds,
      now: services.now(),
    });
    const pull = { argillaId: found.dataset.id, userIds: JSON.stringify([...userIds]) };
    await db
      .insertInto("argillaPulls")
      .values({ datasetId: dataset.id, ...pull })
      .onConflict((conflict) => conflict.column("datasetId").doUpdateSet(pull))
      .execute();

    // Argilla gives each rater their own order and has no planned end. In a closed dataset, no vote waits for an
    // earlier item's, and with no closing look the interval is the one that holds at any moment.
    const settings = { raters: Math.max(1, test.raters.size), closed: imported.isNew || undefined };
    return {
      dataset: await replan(db, { ...withSettings(dataset, settings), closingLook: NO_CLOSING_LOOK }),
      ...changes,
      votes: test.items.reduce((sum, { votes }) => sum + votes.length, 0),
      exposed: test.exposed,
    };
  });
}

/** The rater number of each Argilla user that earlier pulls stored. */
async function readUserIds(db: Database, name: DatasetName, argillaId: string): Promise<Map<string, number>> {
  const dataset = await findDataset(db, name);
  if (!dataset) return new Map();
  const pull = await db.selectFrom("argillaPulls").selectAll().where("datasetId", "=", dataset.id).executeTakeFirst();
  if (pull?.argillaId === argillaId) return new Map(JSON.parse(pull.userIds));
  const message = `"${labelOf(name)}" is stored here already, and did not come from this dataset in Argilla. Nothing was changed. Give the copy another name with --name.`;
  throw new TastetestError("conflict", message);
}

function tableOf({ models, items }: ArgillaTest<Item>): Table {
  const missing = Object.fromEntries(models.map((model) => [model, null]));
  return {
    models,
    items: items.map(({ shown }) => ({ ...shown, answers: { ...missing, ...shown.answers } })),
    stableIds: true,
    files: [],
    warnings: [],
  };
}

/** The item as raters saw it, with each answer back under its model. */
function itemOf({ fields, metadata }: ArgillaRecord, { id, group, tag, models }: Mapping): Item {
  const isOurs = Boolean(metadata?.tastetest);
  const text = (name: string): string | undefined => {
    const field = fields[name];
    return typeof field !== "string" ? undefined : isOurs ? fromField(field) : field;
  };
  const byModel = (part: "answer" | "context" | "history"): Record<string, string> | undefined => {
    const texts = models.map((model, place) => [model, text(fieldName(part, place)) ?? ""]);
    return part === "answer" || texts.some(([, given]) => given) ? Object.fromEntries(texts) : undefined;
  };
  // Elsewhere the prompt's field is named after its column.
  const promptField = isOurs ? "prompt" : Object.keys(fields).find((name) => !/^answer-\d+$/.test(name));
  return {
    id,
    prompt: text(promptField ?? "") ?? "",
    references: [],
    answers: byModel("answer")!,
    ...(isOurs && {
      history: text("history"),
      context: text("context"),
      group,
      tag,
      answerContexts: byModel("context"),
      answerHistories: byModel("history"),
    }),
  };
}

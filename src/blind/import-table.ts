import { resolve } from "node:path";
import { TastetestError } from "../errors.ts";
import { METRIC_INPUTS, type MetricInput } from "../metrics/rubrics/rubric.ts";
import { skipReason } from "../metrics/skip-reason.ts";
import {
  type DatasetName,
  filesOf,
  findDataset,
  labelOf,
  modelsOf,
  requireDataset,
  writeByName,
} from "../store/datasets.ts";
import { IMAGES_LANE, replaceImageUses, usesImages } from "../store/images.ts";
import { inPages } from "../store/pages.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import type { Item, Table } from "../table/table.ts";
import { DEFAULT_RATERS, detectableWinRate } from "../verdict/plan.ts";
import { modelsWithAnswers } from "./choose-models.ts";
import { checkText } from "./limits.ts";
import type { Services } from "./services.ts";
import { plannedVotesPerItem, type Settings, withSettings } from "./settings.ts";
import { showAnswers } from "./show-item.ts";
import { ITEMS_PER_PAGE, type Stored, storeItems } from "./store-items.ts";
import { addToken } from "./tokens.ts";
import { replan } from "./turns.ts";

export interface ImportOptions extends DatasetName, Settings {
  /** A dataset whose settings a new one starts from. */
  like?: DatasetName;
  /** The folder of the image files that the answers name. Without it, a path is text like any other. */
  images?: string;
}

export interface Import {
  dataset: DatasetRow;
  isNew: boolean;
  added: number;
  changed: number;
  /** Stored items that the table no longer has. They stay. */
  absent: number;
  /** Items left out for having fewer than two answers. */
  incomplete: number;
  /** Items that count as ties without a vote. */
  identical: number;
  /** Answers in or beside which raters will see a name masked. */
  masked: number;
  /** Answers that are an API's reply, of which raters will see only the text and the calls. */
  unwrapped: number;
  detectableWinRate: number | null;
}

/** The table cannot go into the dataset without changing what its votes mean. */
export class NeedsNewDataset extends TastetestError {
  readonly freeName: string;

  constructor(message: string, freeName: string) {
    super("conflict", message);
    this.freeName = freeName;
  }
}

/** Stores a table as a new dataset, or adds to the dataset of that name. If it fails, nothing is stored. */
export async function importTable(services: Services, table: Table, options: ImportOptions): Promise<Import> {
  const name = { workspace: checkText("workspace", options.workspace), name: checkText("dataset", options.name) };
  checkRatable(table);
  if (options.images === undefined) return storeTable(services, table, name, options);
  const { withImages } = await import("./with-images.ts");
  return withImages(services.store, table, options.images, (drawn) => storeTable(services, drawn, name, options));
}

async function storeTable(
  services: Services,
  table: Table,
  name: DatasetName,
  options: ImportOptions,
): Promise<Import> {
  async function merge(db: Database): Promise<Stored & Pick<Import, "dataset" | "isNew">> {
    const stored = await findDataset(db, name);
    const refuse = async (reason: string): Promise<never> => {
      const message = `This table cannot go into "${labelOf(name)}": ${reason}. Nothing was changed.`;
      throw new NeedsNewDataset(message, await findFreeName(db, name));
    };
    const modelChange = stored && describeModelChange(modelsOf(stored), table.models);
    if (modelChange) await refuse(modelChange);
    if (stored && options.images === undefined && (await usesImages(db, stored.id))) {
      const message = `The answers in "${labelOf(name)}" are images, and their paths would give the models away. Add --images with their folder.`;
      throw new TastetestError("bad_input", message);
    }

    const before = stored
      ? withSettings(stored, options)
      : await createDataset(db, services, table, { ...options, ...name });
    before.files = JSON.stringify([...new Set([...filesOf(before), ...table.files.map((file) => resolve(file.name))])]);
    before.stableIds &= Number(table.stableIds);
    const merged = await storeItems(db, before, table.items, services.random, (change) =>
      refuse(`${change}, which has votes`),
    );
    if (options.images !== undefined) await replaceImageUses(db, before.id, imagesOf(merged.items));
    const inputs = JSON.stringify(inputsOf(merged.items, table.models));
    const dataset = await replan(db, { ...before, inputs, itemCount: merged.items.length });
    return { ...merged, dataset, isNew: !stored };
  }
  const otherLanes = options.images === undefined ? [] : [IMAGES_LANE];
  const { items, ...imported } = await writeByName(services.store, name, merge, otherLanes);
  return { ...imported, ...(await survey(imported.dataset, items)) };
}

function inputsOf(items: readonly Item[], models: readonly string[]): MetricInput[] {
  return METRIC_INPUTS.filter((input) =>
    items.some((item) => models.some((model) => !skipReason([input], item, model))),
  );
}

function imagesOf(items: readonly Item[]): Set<string> {
  return new Set(items.flatMap(({ images }) => Object.values(images ?? {})));
}

export function checkRatable({ models, items }: Table): void {
  if (models.length < 2) {
    const found = models.length === 0 ? "none" : `only "${models[0]}"`;
    const message = `A blind test compares two models or more, and this table has ${found}. Give each model a column, or a file.`;
    throw new TastetestError("bad_input", message);
  }
  if (!items.some((item) => modelsWithAnswers(item, models).length >= 2)) {
    throw new TastetestError("bad_input", "No item has answers from two models, so there is nothing to compare.");
  }
}

function describeModelChange(stored: readonly string[], incoming: readonly string[]): string | undefined {
  const added = incoming.find((name) => !stored.includes(name));
  if (added !== undefined) return `it has a new model, "${added}"`;
  const removed = stored.find((name) => !incoming.includes(name));
  return removed === undefined ? undefined : `it lacks the model "${removed}"`;
}

async function createDataset(
  db: Database,
  { now }: Services,
  table: Table,
  options: ImportOptions,
): Promise<DatasetRow> {
  const like = options.like && (await requireDataset(db, options.like));
  const row = await db
    .insertInto("datasets")
    .values({
      workspace: options.workspace,
      name: options.name,
      models: JSON.stringify(table.models),
      baseline: table.baseline,
      files: "[]",
      inputs: "[]",
      stableIds: 1,
      question: like?.question,
      guidelines: like?.guidelines,
      slackChannel: like?.slackChannel,
      // Points are by place, so they do not carry over to another number of models.
      points: like && modelsOf(like).length === table.models.length ? like.points : null,
      expectedRaters: like?.expectedRaters ?? DEFAULT_RATERS,
      askedVotesPerItem: like?.askedVotesPerItem,
      votesPerItem: 1,
      closed: 0,
      itemCount: 0,
      ratableCount: 0,
      voteCount: 0,
      votesPlanned: 0,
      votesLeft: 0,
      revision: 0,
      createdAt: now(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await addToken(db, row.id, "invite");
  await addToken(db, row.id, "viewer");
  const dataset = withSettings(row, options);
  return { ...dataset, votesPerItem: plannedVotesPerItem({ ...dataset, itemCount: table.items.length }) };
}

async function findFreeName(db: Database, { workspace, name }: DatasetName): Promise<string> {
  // The one after `jokes-2` is `jokes-3`, but the one after `run-2026` is `run-2026-2`.
  const stem = name.replace(/-\d$/, "");
  let number = 2;
  while (await findDataset(db, { workspace, name: `${stem}-${number}` })) number++;
  return `${stem}-${number}`;
}

async function survey(
  dataset: DatasetRow,
  items: readonly Item[],
): Promise<Pick<Import, "incomplete" | "identical" | "masked" | "unwrapped" | "detectableWinRate">> {
  const models = modelsOf(dataset);
  const groups = new Set<string>();
  let [incomplete, ungrouped, masked, unwrapped] = [0, 0, 0, 0];
  for await (const page of inPages(items, ITEMS_PER_PAGE)) {
    for (const item of page) {
      const answered = models.filter((model) => item.answers[model] !== null);
      if (answered.length < 2) incomplete++;
      else if (item.group) groups.add(item.group);
      else ungrouped++;
      for (const answer of showAnswers(dataset, item, answered)) {
        masked += Number(answer.masked);
        unwrapped += Number(answer.unwrapped);
      }
    }
  }
  return {
    incomplete,
    identical: items.length - incomplete - dataset.ratableCount,
    masked,
    unwrapped,
    detectableWinRate: detectableWinRate(ungrouped + groups.size, models.length, dataset.votesPerItem),
  };
}

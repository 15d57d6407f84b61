import { checkRatable } from "../blind/import-table.ts";
import { checkText, MOST_RATERS } from "../blind/limits.ts";
import type { Settings } from "../blind/settings.ts";
import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import type { Table } from "../table/table.ts";
import { checkBordaPoints } from "../verdict/leaderboard.ts";
import type { Language } from "../verdict/wording.ts";
import type { Argilla } from "./client.ts";
import { findDataset, requireWorkspace, type WantedDataset } from "./find-dataset.ts";
import { type ArgillaDataset, SETTINGS_LABEL, type SealedSettings } from "./layout.ts";
import { type PushedRecord, planRecords } from "./plan-records.ts";
import { prepareDataset } from "./prepare-dataset.ts";
import { readRecords } from "./read-records.ts";
import { mappingOf } from "./read-test.ts";
import type { Seals } from "./seal.ts";
import { argillaWords } from "./words.ts";

export interface PushOptions
  extends WantedDataset,
    Pick<Settings, "question" | "guidelines" | "raters" | "votesPerItem" | "points"> {
  language: Language;
  /** It decides the order of the answers, so outside tests it must not be predictable. */
  random(): number;
  onProgress?(sent: number, total: number): void;
}

export interface Push {
  workspace: string;
  dataset: string;
  /** Where raters go. */
  url: string;
  /** Records in Argilla now, and how many of them this push made. */
  items: number;
  added: number;
  /** Records that the table no longer has. They stay. */
  absent: number;
  /** Items left out for having fewer than two answers. */
  incomplete: number;
  /** New answers in or beside which a name is masked. */
  masked: number;
  /** After this many votes Argilla stops offering an item. Null where every rater gets every item. */
  votesPerItem: number | null;
}

const LONGEST_GUIDELINES = 10_000;
const RECORDS_PER_CALL = 500;
/** Below the megabyte that a proxy in front of Argilla commonly allows. */
const BYTES_PER_CALL = 900_000;
/** Enough that the seal's length does not tell how long the names of a usual test's models are. */
const ROOM_FOR_SETTINGS = 2048;

/** Makes a blind test in Argilla, or adds what it lacks to the one of that name. It is safe to stop and run again. */
export async function pushTable(argilla: Argilla, seals: Seals, table: Table, options: PushOptions): Promise<Push> {
  checkRatable(table);
  const name = checkText("dataset", options.name);
  const choices = checkChoices(table, options);
  const workspace = await requireWorkspace(argilla, options.workspace);
  const found = await findDataset(argilla, workspace, name);
  const before = found && openSettings(found, table, seals);
  const pushed = found?.status === "ready" ? await readPushed(argilla, found, seals) : [];

  const words = argillaWords[options.language];
  const { records, ...survey } = planRecords(table, pushed, { seals, words, random: options.random });
  const settings: SealedSettings = { models: before?.models ?? table.models, points: options.points ?? before?.points };
  const sealedSettings = seals.seal(settings, SETTINGS_LABEL, ROOM_FOR_SETTINGS);
  const dataset = await prepareDataset(argilla, found, {
    ...choices,
    workspace,
    name,
    table,
    records,
    sealedSettings,
    words,
  });

  await mendIndex(argilla, dataset, pushed);
  let sent = 0;
  for (const items of inBatches(records)) {
    // Creating, unlike upserting, fails on a record that another push has just made, and so never reshuffles one.
    await argilla.call("POST", `/datasets/${dataset.id}/records/bulk`, { items });
    sent += items.length;
    options.onProgress?.(sent, records.length);
  }
  const depth = dataset.distribution?.min_submitted ?? MOST_RATERS;
  return {
    workspace: workspace.name,
    dataset: dataset.name,
    url: `${argilla.url}/dataset/${dataset.id}/annotation-mode`,
    items: pushed.length + sent,
    added: sent,
    ...survey,
    votesPerItem: depth < MOST_RATERS ? depth : null,
  };
}

function checkChoices(
  { models }: Table,
  options: PushOptions,
): Pick<Settings, "question" | "guidelines" | "votesPerItem"> {
  if (options.points) checkBordaPoints(options.points, models.length);
  const question = options.question?.trim() ? checkText("question", options.question) : undefined;
  const guidelines = options.guidelines?.trim() ? checkText("guidelines", options.guidelines) : undefined;
  if (guidelines && guidelines.length > LONGEST_GUIDELINES) {
    throw new TastetestError(
      "bad_input",
      `Argilla takes guidelines of at most ${grouped(LONGEST_GUIDELINES)} characters.`,
    );
  }
  return {
    question,
    guidelines,
    votesPerItem: Math.min(options.votesPerItem ?? options.raters ?? 0, MOST_RATERS) || undefined,
  };
}

function openSettings({ name, metadata }: ArgillaDataset, { models }: Table, seals: Seals): SealedSettings {
  const refuse = (fault: string): never => {
    throw new TastetestError(
      "conflict",
      `Argilla's dataset "${name}" ${fault}. Nothing was sent. Push under another name.`,
    );
  };
  const settings = seals.open<SealedSettings>(
    metadata?.tastetest ?? refuse("was not made by tastetest"),
    SETTINGS_LABEL,
  );
  if (settings.models.length !== models.length || models.some((model) => !settings.models.includes(model))) {
    refuse(`compares other models: ${settings.models.join(", ")}`);
  }
  return settings;
}

function readPushed(argilla: Argilla, dataset: ArgillaDataset, seals: Seals): Promise<PushedRecord[]> {
  return readRecords(argilla, dataset, { responses: false }, (record) => ({
    externalId: record.external_id ?? "",
    prompt: record.fields.prompt,
    mapping: mappingOf(record, seals),
  }));
}

/** Argilla stores a record and then indexes it. If it failed between the two, no rater gets the record until it is touched. */
async function mendIndex(argilla: Argilla, { id }: ArgillaDataset, pushed: readonly PushedRecord[]): Promise<void> {
  if (pushed.length === 0) return;
  const { total } = await argilla.call<{ total: number }>("POST", `/datasets/${id}/records/search?limit=1`, {});
  if (total >= pushed.length) return;
  for (const items of inBatches(pushed.map(({ externalId }) => ({ external_id: externalId })))) {
    await argilla.call("PUT", `/datasets/${id}/records/bulk`, { items });
  }
}

function* inBatches<Entry>(entries: readonly Entry[]): Generator<Entry[]> {
  let batch: Entry[] = [];
  let bytes = 0;
  for (const entry of entries) {
    const size = Buffer.byteLength(JSON.stringify(entry));
    if (batch.length === RECORDS_PER_CALL || (batch.length > 0 && bytes + size > BYTES_PER_CALL)) {
      yield batch;
      [batch, bytes] = [[], 0];
    }
    batch.push(entry);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}

import { chooseModels, modelsWithAnswers } from "../blind/choose-models.ts";
import { showItem } from "../blind/show-item.ts";
import { shuffle } from "../blind/shuffle.ts";
import { TastetestError } from "../errors.ts";
import type { History, Item, Table } from "../table/table.ts";
import { BALLOT_SIZE } from "../verdict/plan.ts";
import { toField } from "./field-text.ts";
import { fieldName, type Mapping } from "./layout.ts";
import type { Seals } from "./seal.ts";
import type { Words } from "./words.ts";

export interface NewRecord {
  external_id: string;
  fields: Record<string, string>;
  metadata: { tastetest: string };
}

/** A record that an earlier push made. */
export interface PushedRecord {
  externalId: string;
  prompt: unknown;
  mapping: Mapping;
}

export interface RecordPlan {
  /** Those that Argilla lacks, in a random order. */
  records: NewRecord[];
  /** Records that the table no longer has. They stay. */
  absent: number;
  /** Items left out for having fewer than two answers. */
  incomplete: number;
  /** New answers in or beside which a name is masked. */
  masked: number;
}

interface Row {
  item: Item;
  externalId: string;
}

interface Planning {
  seals: Seals;
  words: Words;
  random(): number;
}

/** How many answers each record shows. */
export function placesFor(models: readonly string[]): number {
  return Math.min(models.length, BALLOT_SIZE);
}

export function planRecords(
  table: Table,
  pushed: readonly PushedRecord[],
  { seals, words, random }: Planning,
): RecordPlan {
  const { models } = table;
  const rows = identifyRows(table, seals);
  const known = new Set(pushed.map(({ externalId }) => externalId));
  const inTable = new Set(rows.map(({ externalId }) => externalId));
  const fresh = rows.filter(({ externalId }) => !known.has(externalId));
  const absent = pushed.filter(({ externalId }) => !inTable.has(externalId));
  refuseEdits(fresh, absent, table.stableIds);

  const dataset = { models: JSON.stringify(models) };
  const longestNames = models
    .map(bytesOf)
    .sort((a, b) => b - a)
    .slice(0, BALLOT_SIZE);
  const roomForNames = longestNames.reduce((sum, bytes) => sum + bytes + 1, 0);
  const takenIds = new Set(pushed.map(({ mapping }) => mapping.id));
  const meetings: number[] = [];
  let masked = 0;

  const records = fresh.map(({ item, externalId }, index): NewRecord => {
    const chosen = chooseModels(modelsWithAnswers(item, models), meetings, random);
    const names = shuffle(chosen, random).map((model) => models[model]!);
    const shown = showItem(dataset, item, names);
    masked += shown.answers.filter((answer) => answer.masked).length;
    // A file without ids numbers its rows from 1 again, so a new row's number may be a pushed one's.
    let { id } = item;
    for (let copy = 2; takenIds.has(id); copy++) id = `${item.id} (${copy})`;
    takenIds.add(id);
    const mapping: Mapping = { id, row: pushed.length + index, group: item.group, tag: item.tag, models: [] };
    return {
      external_id: externalId,
      fields: fieldsOf(item, shown, placesFor(models), words),
      // The room is the same whichever models are shown, so that a seal's length tells nothing of them.
      metadata: { tastetest: seals.seal({ ...mapping, models: names }, externalId, bytesOf(mapping) + roomForNames) },
    };
  });
  return {
    records: shuffle(records, random),
    absent: absent.length,
    incomplete: table.items.length - rows.length,
    masked,
  };
}

/** A row is known by its text, so that pushing again finds it wherever it has moved to in the file. */
function identifyRows({ items, models }: Table, seals: Seals): Row[] {
  const sorted = models.toSorted();
  const copies = new Map<string, number>();
  return items
    .filter((item) => modelsWithAnswers(item, models).length >= 2)
    .map((item) => {
      const { prompt, history, context, group, answers, answerContexts, answerHistories } = item;
      const byModel = sorted.map((model) => [answers[model], answerContexts?.[model], answerHistories?.[model]]);
      const fingerprint = seals.fingerprint(JSON.stringify([prompt, history, context, group, byModel]));
      const copy = (copies.get(fingerprint) ?? 0) + 1;
      copies.set(fingerprint, copy);
      return { item, externalId: `${fingerprint}-${copy}` };
    });
}

/** A new row with the id or the prompt of a record that the file has lost is that record, edited. Both would count. */
function refuseEdits(fresh: readonly Row[], absent: readonly PushedRecord[], stableIds: boolean): void {
  const ids = new Set(stableIds ? absent.map(({ mapping }) => mapping.id) : []);
  const prompts = new Set(absent.map(({ prompt }) => prompt));
  const edited = fresh.find(({ item }) => ids.has(item.id) || prompts.has(toField(item.prompt)));
  if (!edited) return;
  const message = `Item ${edited.item.id} has changed since it was pushed. Nothing was sent. Push under another name, or delete its record in Argilla first.`;
  throw new TastetestError("conflict", message);
}

function fieldsOf(
  item: Item,
  shown: ReturnType<typeof showItem>,
  places: number,
  words: Words,
): Record<string, string> {
  const texts: Record<string, string | undefined> = {
    history: historyText(shown.history),
    context: item.context || undefined,
    prompt: item.prompt,
  };
  for (let place = 0; place < places; place++) {
    const answer = shown.answers[place];
    texts[fieldName("history", place)] = historyText(answer?.history);
    texts[fieldName("context", place)] = answer?.context;
    texts[fieldName("answer", place)] = answer?.text ?? words.noAnswer;
  }
  return Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]) => (text === undefined ? [] : [[name, toField(text)]])),
  );
}

function historyText(history: History | undefined): string | undefined {
  return Array.isArray(history) ? history.map(({ role, text }) => `[${role}]\n${text}`).join("\n\n") : history;
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

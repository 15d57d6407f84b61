import type { Sheet } from "../files/write-rows.ts";
import { modelsOf } from "../store/datasets.ts";
import { readItems } from "../store/items.ts";
import { readPages } from "../store/pages.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import type { Item } from "../table/table.ts";
import type { Ranking } from "../verdict/ranking.ts";
import { currentVotes, findGaps, identicalTies } from "../verdict/summarize-plan.ts";
import { rankAmong } from "./places.ts";
import { readPlan } from "./summarize-dataset.ts";

type Cell = string | number | boolean | null;

interface ExportedVote extends Ranking {
  note: string | null;
  time: string | null;
}

/** The items as a table that reads back in, and the unmasked votes with one row for each answer ranked. */
export async function exportDataset(db: Database, dataset: DatasetRow): Promise<{ items: Sheet; votes: Sheet }> {
  const stored = await readItems(db, dataset);
  const inFileOrder = stored.toSorted((a, b) => a.rowNumber - b.rowNumber).map(({ item }) => item);
  const inShuffleOrder = stored.map(({ item }) => item);
  return { items: itemSheet(inFileOrder, modelsOf(dataset)), votes: await voteSheet(db, dataset, inShuffleOrder) };
}

function itemSheet(items: readonly Item[], models: readonly string[]): Sheet {
  const references = items.reduce((most, item) => Math.max(most, item.references.length), 0);
  const optional: [string, (item: Item) => string | undefined][] = [
    ["history", ({ history }) => (typeof history === "object" ? asMessages(history) : history)],
    ["context", ({ context }) => context],
    ...Array.from({ length: references }, (_, index): [string, (item: Item) => string | undefined] => [
      index === 0 ? "reference" : `reference_${index + 1}`,
      (item) => item.references[index],
    ]),
    ["tag", ({ tag }) => tag],
    ["group", ({ group }) => group],
  ];
  const used = optional.filter(([, read]) => items.some((item) => read(item) !== undefined));
  const header = ["id", "prompt", ...used.map(([name]) => name)];
  const shared = (item: Item): Cell[] => [item.id, item.prompt, ...used.map(([, read]) => read(item) ?? null)];

  // A wide table has one context for all the models, and in a spreadsheet no way to tell missing from empty.
  if (items.every((item) => !item.answerContexts && !Object.values(item.answers).includes(null))) {
    const rows = items.map((item) => [...shared(item), ...models.map((model) => item.answers[model]!)]);
    return { name: "items", header: [...header, ...models], rows };
  }
  if (!header.includes("context") && items.some((item) => item.answerContexts)) {
    used.push(["context", () => undefined]);
    header.push("context");
  }
  const rows = items.flatMap((item) =>
    models
      .filter((model) => item.answers[model] !== null)
      .map((model) => [
        ...shared(item).map((cell, at) => (header[at] === "context" ? (item.answerContexts?.[model] ?? cell) : cell)),
        model,
        item.answers[model]!,
      ]),
  );
  return { name: "items", header: [...header, "model", "answer"], rows };
}

function asMessages(turns: Exclude<Item["history"], string | undefined>): string {
  return JSON.stringify(turns.map(({ role, text }) => ({ role, content: text })));
}

async function voteSheet(db: Database, dataset: DatasetRow, items: readonly Item[]): Promise<Sheet> {
  const plan = await readPlan(db, dataset);
  const details = await readPages(dataset.voteCount, 5000, (from, before) =>
    db
      .selectFrom("votes")
      .select(["note", "createdAt"])
      .where("datasetId", "=", dataset.id)
      .where("position", ">=", from)
      .where("position", "<", before)
      .orderBy("position")
      .execute(),
  );
  const cast = currentVotes(
    plan.votes.map((vote, position) => {
      const { note, createdAt } = details[position]!;
      return { ...vote, note: JSON.parse(note ?? "null"), time: new Date(createdAt).toISOString() };
    }),
  );
  const ties = identicalTies(plan, findGaps(plan, cast).firstUnvoted);
  const votes: ExportedVote[] = [...cast, ...ties.map((tie) => ({ ...tie, note: "identical answers", time: null }))];
  const labels = (["group", "tag"] as const).filter((label) => items.some((item) => item[label] !== undefined));

  function* rows(): Generator<Cell[]> {
    for (const { item: position, rater, places, note, time } of votes) {
      const item = items[position]!;
      for (const [index, place] of places.entries()) {
        const model = plan.models[place.model]!;
        yield [
          item.id,
          rater === null ? null : plan.raters[rater]!.name,
          model,
          rankAmong(places, place),
          place.unacceptable,
          rater === null ? null : index + 1,
          note,
          time,
          ...labels.map((label) => item[label] ?? null),
          item.prompt,
          item.answers[model]!,
        ];
      }
    }
  }
  const header = [
    "item",
    "rater",
    "model",
    "rank",
    "unacceptable",
    "shown",
    "note",
    "time",
    ...labels,
    "prompt",
    "answer",
  ];
  return { name: "votes", header, rows: { [Symbol.iterator]: rows } };
}

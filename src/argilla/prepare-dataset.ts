import { MOST_RATERS } from "../blind/limits.ts";
import type { Settings } from "../blind/settings.ts";
import { TastetestError } from "../errors.ts";
import type { Table } from "../table/table.ts";
import type { Argilla } from "./client.ts";
import type { Workspace } from "./find-dataset.ts";
import {
  ANSWER_PARTS,
  type ArgillaDataset,
  type ArgillaQuestion,
  fieldName,
  ITEM_PARTS,
  NOTE,
  RANKING,
  UNACCEPTABLE,
} from "./layout.ts";
import { type NewRecord, placesFor } from "./plan-records.ts";
import type { Words } from "./words.ts";

export interface Design extends Pick<Settings, "question" | "guidelines" | "votesPerItem"> {
  workspace: Workspace;
  name: string;
  table: Table;
  records: readonly NewRecord[];
  sealedSettings: string;
  words: Words;
}

interface Part {
  name: string;
  title: string;
  description?: string;
  required: boolean;
  settings: object;
}

const LONGEST_TITLE = 500;

/** Makes the dataset ready for its records. That takes many calls, so it goes on from wherever an earlier try stopped. */
export async function prepareDataset(
  argilla: Argilla,
  found: ArgillaDataset | undefined,
  design: Design,
): Promise<ArgillaDataset> {
  const { workspace, name, question, guidelines, votesPerItem, sealedSettings } = design;
  // Argilla takes a record out of everyone's queue once it has this many votes, and its own default is one.
  const depth = votesPerItem ?? (found ? undefined : MOST_RATERS);
  const settings = {
    guidelines,
    distribution:
      depth && depth !== found?.distribution?.min_submitted ? { strategy: "overlap", min_submitted: depth } : undefined,
    metadata: { ...found?.metadata, tastetest: sealedSettings },
  };
  const { id, status } =
    found ??
    (await argilla.call<ArgillaDataset>("POST", "/datasets", { ...settings, name, workspace_id: workspace.id }));
  const path = `/datasets/${id}`;

  for (const [kind, parts] of [
    ["fields", fieldsFor(design)],
    ["questions", questionsFor(design)],
  ] as const) {
    const present = await argilla.list<ArgillaQuestion>(`${path}/${kind}`);
    for (const part of parts) {
      const existing = present.find((entry) => entry.name === part.name);
      if (!existing && status === "ready") {
        const message = `"${name}" has no place for "${part.title}", and Argilla adds none to a published dataset. Push under another name.`;
        throw new TastetestError("conflict", message);
      }
      if (!existing) await argilla.call("POST", `${path}/${kind}`, part);
      else if (part.name === RANKING && question)
        await argilla.call("PATCH", `/questions/${existing.id}`, { title: question });
    }
  }
  if (found) await argilla.call("PATCH", path, settings);
  return argilla.call(status === "ready" ? "GET" : "PUT", status === "ready" ? path : `${path}/publish`);
}

/** Names are plain ASCII, which every version of Argilla takes. A header in any script becomes the title. */
function fieldsFor({ table, records, words }: Design): Part[] {
  const columns = table.files.flatMap((file) => file.columns);
  const headerOf = (part: string): string | undefined => columns.find(({ role }) => role === part)?.header.trim();
  const ofItem = ITEM_PARTS.map((part) => ({
    name: part,
    title: (headerOf(part) || words[part]).slice(0, LONGEST_TITLE),
  }));
  const ofAnswers = optionsFor(table, words).flatMap(({ text }, place) =>
    ANSWER_PARTS.map((part) => ({
      name: fieldName(part, place),
      title: part === "answer" ? text : words.ownPart(words[part], text),
    })),
  );
  return [...ofItem, ...ofAnswers]
    .filter(({ name }) => records.some(({ fields }) => name in fields))
    .map((field) => ({ ...field, required: field.name === "prompt", settings: { type: "text", use_markdown: false } }));
}

function questionsFor({ table, question, words }: Design): Part[] {
  const options = optionsFor(table, words);
  return [
    {
      name: RANKING,
      title: question ?? words.question,
      description: words.howToRank,
      required: true,
      settings: { type: "ranking", options },
    },
    {
      name: UNACCEPTABLE,
      title: words.unacceptable,
      required: false,
      settings: { type: "multi_label_selection", options },
    },
    { name: NOTE, title: words.note, required: false, settings: { type: "text" } },
  ];
}

function optionsFor({ models }: Table, words: Words): { value: string; text: string }[] {
  return Array.from({ length: placesFor(models) }, (_, place) => ({
    value: fieldName("answer", place),
    text: `${words.answer} ${place + 1}`,
  }));
}

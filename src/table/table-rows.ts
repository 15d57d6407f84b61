import type { History, Item, Table } from "./table.ts";

type TextColumn = [header: string, text: (item: Item) => string | null | undefined];

/** A table as wide rows that read back as the same table, in any format. Columns that no item uses are left out. */
export function tableRows(table: Pick<Table, "models" | "items" | "stableIds">): {
  header: string[];
  rows: Iterable<(string | null)[]>;
} {
  const { models, items, stableIds } = table;
  const ifUsed = (column: TextColumn): TextColumn[] => (items.some((item) => column[1](item)) ? [column] : []);
  const referenceCount = items.reduce((most, { references }) => Math.max(most, references.length), 0);
  const columns: TextColumn[] = [
    // Ids that only tell a position go out as pandas writes them, so that they are not later taken for names.
    [stableIds ? "id" : "", ({ id }) => id],
    ["prompt", ({ prompt }) => prompt],
    ...ifUsed(["history", ({ history }) => historyText(history)]),
    ...ifUsed(["context", ({ context }) => context]),
    ...Array.from(
      { length: referenceCount },
      (_, at): TextColumn => [at === 0 ? "reference" : `reference_${at + 1}`, ({ references }) => references[at]],
    ),
    ...ifUsed(["tag", ({ tag }) => tag]),
    ...ifUsed(["group", ({ group }) => group]),
    ...models.flatMap((model): TextColumn[] => [
      [model, ({ answers }) => answers[model]],
      ...ifUsed([`${model}:status`, ({ answers }) => (answers[model] === null ? "missing" : "")]),
      ...ifUsed([`${model}:context`, ({ answerContexts }) => answerContexts?.[model]]),
      ...ifUsed([`${model}:history`, ({ answerHistories }) => historyText(answerHistories?.[model])]),
    ]),
  ];
  function* rows(): Generator<(string | null)[]> {
    for (const item of items) yield columns.map(([, text]) => text(item) ?? null);
  }
  return { header: columns.map(([header]) => header), rows: { [Symbol.iterator]: rows } };
}

function historyText(history: History | undefined): string | undefined {
  return Array.isArray(history) ? JSON.stringify(history.map(({ role, text }) => ({ role, content: text }))) : history;
}

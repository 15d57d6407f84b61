import type { Value } from "../files/csv-text.ts";
import type { Sheet } from "../files/sheet.ts";
import { tableRows } from "../table/table-rows.ts";
import type { AnswerDetail, Generation } from "./generation.ts";

type OutputColumn = [header: string, value: (row: Value[], at: number) => Value];

/**
 * The answers side by side, then what each took. Every model has a status column, which marks it as a model when the
 * file is read again, even if it is named `response` or its answers are all alike.
 */
export function generationSheet({ table, details }: Generation): Sheet {
  const base = tableRows(table);
  const statuses = table.models.map((model) => `${model}:status`);
  const kept = base.header.flatMap((header, index): OutputColumn[] =>
    statuses.includes(header) ? [] : [[header, (row) => row[index]!]],
  );
  const columns = [
    ...kept,
    ...table.models.flatMap((model): OutputColumn[] =>
      Object.hasOwn(details, model)
        ? detailColumns(model, details[model]!)
        : [[`${model}:status`, (_, at) => (table.items[at]!.answers[model] === null ? "missing" : "ok")]],
    ),
  ];
  function* rows(): Generator<Value[]> {
    let at = 0;
    for (const row of base.rows) {
      yield columns.map(([, value]) => value(row, at));
      at++;
    }
  }
  return { name: "Answers", header: columns.map(([header]) => header), rows: { [Symbol.iterator]: rows } };
}

function detailColumns(model: string, details: readonly AnswerDetail[]): OutputColumn[] {
  const values: Record<string, (detail: AnswerDetail) => Value> = {
    status: ({ status }) => status,
    error: (detail) => (detail.status === "failed" ? detail.reason : null),
    latency: (detail) => (detail.status === "ok" ? detail.milliseconds / 1000 : null),
    tokens: (detail) => (detail.status === "ok" ? detail.inputTokens + detail.outputTokens : null),
    cost: (detail) => (detail.status === "ok" && detail.cost !== null ? Number(detail.cost.toPrecision(6)) : null),
  };
  return Object.entries(values)
    .filter(([, value]) => details.some((detail) => value(detail) !== null))
    .map(([name, value]) => [`${model}:${name}`, (_, at) => value(details[at]!)]);
}

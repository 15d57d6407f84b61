import { countOf } from "../count.ts";
import { ROLES } from "../table/headers.ts";
import { listed } from "../table/quoted.ts";
import type { Role, Table, TableFile } from "../table/table.ts";
import { printable } from "./printable.ts";

const LABEL_WIDTH = 11;

/** What was read and which column got which role, with no final line break. The table's warnings are not included. */
export function describeTable({ files, items, models, baseline }: Table): string {
  const counts = countOf(items.length, "item") + (models.length > 0 ? `, ${countOf(models.length, "model")}` : "");
  const names = models.map((model) => (model === baseline ? `${model} (baseline)` : model));
  const modelsLine = names.length > 0 ? [line("models", names)] : [];
  const [only] = files;
  const lines =
    only && files.length === 1
      ? [`Read ${fileTitle(only)}: ${counts}`, ...roleLines(only, only.form === "long"), ...modelsLine]
      : [
          ...files.flatMap((file) => [`Read ${fileTitle(file)}`, ...roleLines(file, true)]),
          `Joined: ${counts}`,
          ...modelsLine,
        ];
  return lines.map(printable).join("\n");
}

function fileTitle({ name, format, encoding, sheet, titleRows, form }: TableFile): string {
  const notes = [
    format,
    encoding,
    sheet && `sheet ${sheet}`,
    form === "long" && "one row per answer",
    titleRows && `${countOf(titleRows, "title row")} skipped`,
  ];
  return `${name} (${notes.filter(Boolean).join(", ")})`;
}

function roleLines({ columns, form }: TableFile, withModels: boolean): string[] {
  const labels: Partial<Record<Role, string>> = { ignore: "ignored", model: form === "long" ? "model" : "answers" };
  return ROLES.filter((role) => withModels || role !== "model").flatMap((role) => {
    const headers = columns.filter((column) => column.role === role).map(({ header }) => header || "(unnamed)");
    return headers.length > 0 ? line(labels[role] ?? role, headers) : [];
  });
}

function line(label: string, names: string[]): string {
  return `  ${label.padEnd(LABEL_WIDTH)}${listed(names, 20)}`;
}

import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadTableOptions } from "../../files/read-table.ts";
import { ROLES } from "../../table/headers.ts";
import type { Role } from "../../table/table.ts";
import { parseRoleAndHeader } from "./parse-values.ts";

type Columns = Partial<Record<Role, string[]>>;

/** What the options below leave in `command.opts()`. */
export interface TableFlags extends Omit<ReadTableOptions, "columns"> {
  column?: Columns;
}

export const TABLE_ARGUMENT =
  "a row for each prompt and a column for each model, as CSV, TSV, xlsx, JSON, JSONL or Parquet; " +
  "or a file for each model, as NAME=FILE";

export function addTableOptions(command: Command): Command {
  command
    .optionsGroup("Table options:")
    .option("--column <role=header>", `give a column its role (${ROLES.join(", ")}); repeatable`, addColumn)
    .option("--models <a,b>", "the columns to compare; other unknown columns are ignored", addModels)
    .addOption(
      new Option("--empty <meaning>", "an empty cell is an empty answer, as by default, or a missing one").choices([
        "empty",
        "missing",
      ]),
    );
  return addFileOptions(command).optionsGroup("Options:");
}

export function addFileOptions(command: Command): Command {
  return command
    .option("--sheet <name>", "the workbook's sheet, by name or number")
    .option("--encoding <name>", "the file's encoding, such as utf-8 or shift_jis (default: detected)");
}

export function toReadTableOptions({ column, models, sheet, encoding, empty }: TableFlags): ReadTableOptions {
  return { columns: column, models, sheet, encoding, empty };
}

function addColumn(value: string, columns: Columns = {}): Columns {
  const [role, header] = parseRoleAndHeader(value, ROLES);
  return { ...columns, [role]: [...(columns[role] ?? []), header] };
}

function addModels(value: string, models: string[] = []): string[] {
  const names = value
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);
  if (names.length === 0) throw new InvalidArgumentError("Name at least one model.");
  return [...models, ...names];
}

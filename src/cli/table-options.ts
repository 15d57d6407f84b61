import { type Command, InvalidArgumentError, Option } from "commander";
import type { ReadTableOptions } from "../files/read-table.ts";
import { ROLES } from "../table/headers.ts";
import type { Role } from "../table/table.ts";

type Columns = Partial<Record<Role, string[]>>;

/** What the options below leave in `command.opts()`. */
export interface TableFlags extends Omit<ReadTableOptions, "columns"> {
  column?: Columns;
}

export function addTableOptions(command: Command): Command {
  return command
    .option("--column <role=header>", `give a column its role (${ROLES.join(", ")}); repeatable`, addColumn)
    .option("--models <a,b>", "the models to compare; other unknown columns are ignored", addModels)
    .option("--sheet <name>", "the workbook's sheet, by name or number")
    .option("--encoding <name>", "the file's encoding, such as utf-8 or shift_jis (default: detected)")
    .addOption(
      new Option(
        "--empty <meaning>",
        "whether an empty cell is an empty answer, as by default, or a missing one",
      ).choices(["empty", "missing"]),
    );
}

export function toReadTableOptions({ column, models, sheet, encoding, empty }: TableFlags): ReadTableOptions {
  return { columns: column, models, sheet, encoding, empty };
}

function addColumn(value: string, columns: Columns = {}): Columns {
  const [, name = "", header] = /^([^=]*)=(.+)$/s.exec(value) ?? [];
  const role = ROLES.find((candidate) => candidate === name.trim().toLowerCase());
  if (!role || !header) throw new InvalidArgumentError(`Write ROLE=HEADER, where ROLE is one of ${ROLES.join(", ")}.`);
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

import { countOf } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { assignRoles, type Layout, type RoleOptions } from "./assign-roles.ts";
import { checkLoneHeader, refuseVotes } from "./check-header.ts";
import { cellOf, columnName, findColumns, listColumns } from "./columns.ts";
import { toFileTable } from "./file-table.ts";
import { badInput, type Grid, scalarText } from "./grid.ts";
import { headerKey, ROLES } from "./headers.ts";
import { joinTables } from "./join-tables.ts";
import { checkLimit } from "./limits.ts";
import { listed, quoted } from "./quoted.ts";
import type { FileTable, Source } from "./reading.ts";
import type { Item, Role, Table, TableFile } from "./table.ts";

export interface TableOptions extends RoleOptions {
  /** Whether an empty cell is an empty answer, which counts (the default), or a missing one. */
  empty?: "empty" | "missing";
  /** Whether a table with no answers will do, as it does for `generate`. */
  promptsOnly?: boolean;
}

/** One table from the rows of one file or several. */
export function buildTable(sources: Source[], options: TableOptions = {}): Table {
  if (sources.length === 0) throw new TastetestError("bad_input", "No table was given. Name at least one file.");
  const wanted = options.models?.length ? options.models : undefined;
  const where = sources.map(({ grid }) => grid.name).join(", ");
  const layouts = assignAllRoles(sources, { columns: options.columns, models: wanted }, where);
  if (options.promptsOnly) for (const [at, { grid }] of sources.entries()) checkLoneHeader(grid, layouts[at]!);
  const wantedKeys = wanted && new Set(wanted.map(headerKey));
  const keepsModel = (model: string): boolean => wantedKeys?.has(headerKey(model)) ?? true;
  const isJoined = sources.length > 1;
  const all = sources.map((source, at) => toFileTable({ ...source, layout: layouts[at]!, isJoined, keepsModel }));

  checkWantedModels(all, wanted ?? [], where);
  const isWanted = ({ models, layout, items }: FileTable): boolean =>
    items.length > 0 &&
    (models.length === 0 ||
      models.some(keepsModel) ||
      layout.columns.some(({ role, chosen }) => chosen && role === "model"));
  const files = all.filter(isWanted);
  const models = listModels(files, where, options);
  const { items, stableIds, warnings } = files.length > 1 ? joinTables(files, models) : { ...files[0]!, warnings: [] };
  const baseline = files.find((file) => file.baseline !== undefined)?.baseline;
  return {
    models,
    items,
    stableIds,
    ...(baseline !== undefined && { baseline }),
    files: files.map(describeFile),
    warnings: [...files.flatMap((file) => file.warnings), ...warnings, ...settleEmptyAnswers(items, models, options)],
  };
}

function assignAllRoles(sources: Source[], options: RoleOptions, where: string): Layout[] {
  for (const [role, headers] of Object.entries(options.columns ?? {})) {
    if (!ROLES.includes(role as Role)) {
      throw new TastetestError(
        "bad_input",
        `--column: ${quoted(role)} is not a role. The roles are ${ROLES.join(", ")}.`,
      );
    }
    const absent = [headers ?? []].flat().find((header) => !sources.some(({ grid }) => hasColumn(grid, header)));
    if (absent !== undefined) {
      throw badInput(
        where,
        `--column ${role}= names ${quoted(absent)}, but there is no such column. There are ${listHeaders(sources)}.`,
      );
    }
  }
  return sources.map(({ grid, model }) => {
    if (grid.rows.length === 0) throw badInput(grid.name, "there is a header but no rows. Add a row for each item.");
    if (!options.models && !options.columns) refuseVotes(grid);
    return assignRoles(grid, options, model !== undefined);
  });
}

function hasColumn(grid: Grid, header: string): boolean {
  return findColumns(grid, listColumns(grid), header).length > 0;
}

function listHeaders(sources: Source[]): string {
  return listed([...new Set(sources.flatMap(({ grid }) => grid.header))].filter(Boolean).map(quoted));
}

function checkWantedModels(files: FileTable[], wanted: string[], where: string): void {
  const keys = new Set(files.flatMap(({ models }) => models.map(headerKey)));
  const isColumn = (name: string): boolean =>
    files.some(({ grid, layout }) => layout.form === "wide" && hasColumn(grid, name));
  const absent = wanted.find((name) => !keys.has(headerKey(name)) && !isColumn(name));
  if (absent === undefined) return;
  const choices = files.flatMap(({ grid, layout, models }) => {
    const names = layout.columns.find(({ role }) => role === "model");
    if (layout.form === "long") return grid.rows.map((row) => scalarText(cellOf(row, names!)) ?? "");
    return files.length > 1 ? models : grid.header;
  });
  throw badInput(
    where,
    `--models names ${quoted(absent)}, which is not among ${listed([...new Set(choices)].filter(Boolean).map(quoted))}.`,
  );
}

function listModels(files: FileTable[], where: string, { promptsOnly }: TableOptions): string[] {
  const owners = new Map<string, FileTable>();
  for (const file of files) {
    for (const model of file.models) {
      const owner = owners.get(model);
      if (owner) {
        throw badInput(
          file.grid.name,
          `the model ${quoted(model)} is also in ${owner.grid.name}. Give each file's model a name of its own, as NAME=FILE.`,
        );
      }
      owners.set(model, file);
    }
  }
  checkLimit("models", owners.size, where);
  if (owners.size > 0 || promptsOnly) return [...owners.keys()];
  const roles = files.flatMap(({ layout }) => layout.columns.map((column) => `${columnName(column)} (${column.role})`));
  throw badInput(
    where,
    `no column holds a model's answers; there is only ${listed(roles)}. Add a column for each model, or name them with --models.`,
  );
}

function describeFile({ grid, layout }: FileTable): TableFile {
  const { name, format, encoding, sheet, titleRows } = grid;
  const columns = layout.columns.map(({ header, role }) => ({
    header,
    role: role === "answer" && layout.form === "wide" ? "model" : role!,
  }));
  return {
    name,
    format,
    ...(encoding && { encoding }),
    ...(sheet && { sheet }),
    ...(titleRows && { titleRows }),
    form: layout.form,
    columns,
  };
}

/** Applies `--empty`, and returns warnings of how many answers are empty or missing. */
function settleEmptyAnswers(items: Item[], models: string[], options: TableOptions): string[] {
  const empty = new Map<string, number>();
  const missing = new Map<string, number>();
  for (const { answers } of items) {
    for (const model of models) {
      if (answers[model]) continue;
      if (options.empty === "missing") answers[model] = null;
      const counts = answers[model] === null ? missing : empty;
      counts.set(model, (counts.get(model) ?? 0) + 1);
    }
  }
  const tell = (counts: Map<string, number>, noun: string): string => {
    const total = [...counts.values()].reduce((sum, count) => sum + count);
    return `${countOf(total, noun)} (${listed(Array.from(counts, ([model, count]) => `${model}: ${count}`))})`;
  };
  return [
    ...(empty.size > 0
      ? [`${tell(empty, "empty answer")} will count. Pass --empty missing to leave empty answers out.`]
      : []),
    ...(missing.size > 0 ? [`${tell(missing, "missing answer")} will be left out.`] : []),
  ];
}

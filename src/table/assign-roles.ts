import { checkModelColumn, countsRows } from "./check-model-column.ts";
import { type Column, cellOf, columnName, findColumns, listColumns, modelsFlag, roleFlag } from "./columns.ts";
import { badInput, type Cell, type Grid, scalarText } from "./grid.ts";
import { headerKey, isFurtherReference, isUnnamed, modelDetail } from "./headers.ts";
import { listed, quoted } from "./quoted.ts";
import type { Role } from "./table.ts";

export interface RoleOptions {
  /** Headers by role, in place of what the headers themselves say. A header may also be `#3` or, in JSON, a path. */
  columns?: Partial<Record<Role, string | string[]>>;
  /** The models to keep. In a wide table these are headers, and other unknown columns are ignored. */
  models?: string[];
}

export interface Layout {
  form: "wide" | "long";
  /** Each with its role. */
  columns: Column[];
}

const OTHER_ROLE_HINTS: Partial<Record<Role, string>> = {
  prompt: " (--column context=HEADER)",
  answer: " (--column reference=HEADER). If both are models, list them with --models",
};
const SINGLE_ROLES = ["id", "prompt", "history", "context", "reference", "tag", "group"] as const;

/** Gives every column a role, and stops wherever that would mean guessing a model. */
export function assignRoles(grid: Grid, options: RoleOptions, isNamed: boolean): Layout {
  const columns = listColumns(grid);
  const choose = (role: Role, header: string): void => {
    for (const column of findColumns(grid, columns, header)) {
      if (!column.chosen) Object.assign(column, { role, chosen: true });
      else if (column.role !== role && !options.models?.includes(header)) {
        throw badInput(grid.name, `--column makes ${columnName(column)} both ${column.role} and ${role}. Keep one.`);
      }
    }
  };
  for (const [role, headers] of Object.entries(options.columns ?? {})) {
    for (const header of [headers ?? []].flat()) choose(role as Role, header);
  }
  const names = findNamesColumn(grid, columns, options);
  if (names) names.role = "model";
  else for (const header of options.models ?? []) choose("model", header);

  checkRepeatedHeaders(grid, columns);
  assignKnownRoles(grid, columns);
  if (!names) assignDetails(columns);
  assignPrompt(grid, columns, isNamed && !names);
  if (names) assignLongForm(grid, columns);
  else assignModels(grid, columns, options);
  return { form: names ? "long" : "wide", columns };
}

/** Long form's column of model names: it needs an answer beside it, in a column or at the end of the messages. */
function findNamesColumn(grid: Grid, columns: Column[], options: RoleOptions): Column | undefined {
  const is =
    (role: Role) =>
    (column: Column): boolean =>
      (column.role ?? column.kind) === role;
  const inMessages =
    columns.some((column) => is("history")(column) && headerKey(column.header) !== "history") &&
    !columns.some(is("prompt"));
  if (!columns.some(is("answer")) && !inMessages) return undefined;
  const chosen = columns.filter(is("model"));
  if (chosen.length > 0) return chosen.length === 1 ? chosen[0] : undefined;
  const wanted = options.models?.map(headerKey) ?? [];
  const named = columns.filter(
    ({ role, kind, header }) => !role && kind === "names" && !wanted.includes(headerKey(header)),
  );
  return onlyOne(grid, "model", named);
}

function checkRepeatedHeaders(grid: Grid, columns: Column[]): void {
  const seen = new Map<string, Column>();
  for (const column of columns) {
    if (isUnnamed(column.header) || (column.role ?? column.kind) === "ignore") continue;
    const first = seen.get(headerKey(column.header));
    seen.set(headerKey(column.header), column);
    // Giving the two different roles, by their numbers, settles it.
    if (!first || first.role !== column.role) continue;
    throw badInput(
      grid.name,
      `columns ${first.index + 1} and ${column.index + 1} are both named ${quoted(column.header)}. ` +
        `Rename one, or leave one out with --column ignore=#${column.index + 1}.`,
    );
  }
}

function onlyOne(grid: Grid, role: Role, candidates: Column[]): Column | undefined {
  const [first, second] = candidates;
  if (!first || !second) return first;
  const advice = first.chosen
    ? `Give --column ${role}= once.`
    : `Choose with ${roleFlag(role, first)} or ${roleFlag(role, second)}; the other is then ignored, ` +
      `unless you give it a role too${OTHER_ROLE_HINTS[role] ?? ""}.`;
  throw badInput(
    grid.name,
    `${columnName(first)} and ${columnName(second)} could each be the ${role} column. ${advice}`,
  );
}

function assignKnownRoles(grid: Grid, columns: Column[]): void {
  for (const role of SINGLE_ROLES) {
    const chosen = columns.filter((column) => column.role === role);
    if (role !== "reference") onlyOne(grid, role, chosen);
    const known = columns.filter((column) => !column.role && column.kind === role);
    if (chosen.length === 0)
      onlyOne(
        grid,
        role,
        known.filter(({ header }) => !isFurtherReference(header)),
      );
    for (const column of known)
      column.role = chosen.length === 0 || isFurtherReference(column.header) ? role : "ignore";
  }
  for (const column of columns) {
    if (column.role) continue;
    if (column.kind === "ignore") column.role = "ignore";
    if (column.kind === "index") column.role = columns.some(({ role }) => role === "id") ? "ignore" : "id";
  }
}

/** Columns such as `gpt:status` describe the column `gpt`, which is therefore a model. */
function assignDetails(columns: Column[]): void {
  const byKey = new Map(columns.map((column) => [headerKey(column.header), column]));
  for (const column of columns) {
    const detail = modelDetail(column.header);
    const model = detail && byKey.get(detail.modelKey);
    if (!model || column.role) continue;
    column.role = "ignore";
    column.detail = { of: model, name: detail.detail };
  }
}

function isDescribed(columns: Column[], column: Column): boolean {
  return columns.some(({ detail }) => detail?.of === column);
}

/** With no prompt header, the first column after the id is the prompt, unless it is something else. */
function assignPrompt(grid: Grid, columns: Column[], holdsOneModel: boolean): void {
  if (columns.some(({ role }) => role === "prompt")) return;
  const id = columns.find(({ role }) => role === "id");
  const isOpen = (column: Column | undefined): boolean =>
    !!column && !column.role && !column.kind && !isDescribed(columns, column);
  const afterId = columns.find((column) => column.index > (id?.index ?? -1) && column.kind !== "index");
  const prompt = [columns[0], afterId].find(isOpen);
  const mayHoldAnswers = (column: Column): boolean =>
    column !== prompt && (!column.role || column.role === "answer" || column.role === "model");
  if (!prompt || (holdsOneModel && !columns.some(mayHoldAnswers))) return;

  const isSentence =
    (column: Column) =>
    (row: Cell[]): boolean =>
      /\S\s+\S|[?？。]/.test(scalarText(cellOf(row, column)) ?? "");
  if (id?.kind === "index" && !id.chosen && grid.rows.some(isSentence(id))) {
    throw badInput(
      grid.name,
      `the first column has no name, and reads more like prompts than ids. Say which with ${roleFlag("prompt", id)} or ${roleFlag("id", id)}.`,
    );
  }
  if (countsRows(grid, prompt)) {
    throw badInput(
      grid.name,
      `${columnName(prompt)} counts the rows, so it may not be the prompt. Say what it is with ${roleFlag("id", prompt)} or ${roleFlag("prompt", prompt)}.`,
    );
  }
  prompt.role = "prompt";
}

function findAnswerColumn(grid: Grid, columns: Column[]): Column | undefined {
  const chosen = columns.filter(({ role }) => role === "answer");
  return onlyOne(
    grid,
    "answer",
    chosen.length > 0 ? chosen : columns.filter(({ role, kind }) => !role && kind === "answer"),
  );
}

function assignLongForm(grid: Grid, columns: Column[]): void {
  const answer = findAnswerColumn(grid, columns);
  for (const column of columns) column.role ??= column === answer ? "answer" : "ignore";
}

function assignModels(grid: Grid, columns: Column[], options: RoleOptions): void {
  const hasChosenModels = columns.some(({ role }) => role === "model");
  if (options.models && hasChosenModels) {
    for (const column of columns) column.role ??= "ignore";
    return;
  }
  const answer = findAnswerColumn(grid, columns);
  const open = columns.filter((column) => !column.role && column !== answer);
  const unknown = open.filter(({ kind }) => kind !== "baseline");
  if (answer && !answer.chosen && unknown.length > 0 && !isDescribed(columns, answer)) {
    throw badInput(
      grid.name,
      `is ${columnName(answer)} the gold answer or a model's, beside ${listed(unknown.map(columnName))}? ` +
        `If it is gold, pass ${roleFlag("reference", answer)}. If it is the only model, pass ${roleFlag("answer", answer)}. ` +
        `If all are models, pass ${modelsFlag(columns.filter((column) => !column.role))}.`,
    );
  }
  const [baseline, secondBaseline] = open.filter(({ kind }) => kind === "baseline");
  if (baseline && secondBaseline) {
    throw badInput(
      grid.name,
      `${columnName(baseline)} and ${columnName(secondBaseline)} could each be the baseline. Leave one out, as with ${roleFlag("ignore", secondBaseline)}.`,
    );
  }
  if (answer) answer.role = "answer";
  for (const column of open) {
    column.role = answer?.chosen && column.kind !== "baseline" ? "ignore" : "model";
    if (column.role === "model" && column.kind !== "baseline" && !isDescribed(columns, column)) {
      checkModelColumn(grid, column, unknown);
    }
  }
}

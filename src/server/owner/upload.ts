import { modelsWithAnswers } from "../../blind/choose-models.ts";
import { TastetestError } from "../../errors.ts";
import { parseGrid } from "../../files/read-grid.ts";
import { gridOptionsOf, type ReadTableOptions } from "../../files/read-table.ts";
import { buildTable } from "../../table/build-table.ts";
import { type Column, cellOf, listColumns } from "../../table/columns.ts";
import { cellJson, type Grid, isBlank, scalarText } from "../../table/grid.ts";
import { headerKey } from "../../table/headers.ts";
import type { Role, Table } from "../../table/table.ts";
import type { Preview } from "./upload-schemas.ts";

const SAMPLE_LENGTH = 200;

export interface Upload {
  files: { name: string; bytes: Uint8Array<ArrayBuffer> }[];
  options: ReadTableOptions;
}

async function parseGrids({ files, options }: Upload): Promise<Grid[]> {
  const grids: Grid[] = [];
  for (const { name, bytes } of files) grids.push(await parseGrid(bytes, name, gridOptionsOf(options)));
  return grids;
}

function tableOf(grids: Grid[], { options }: Upload): Table {
  return buildTable(
    grids.map((grid) => ({ grid })),
    options,
  );
}

export async function parseUpload(upload: Upload): Promise<Table> {
  return tableOf(await parseGrids(upload), upload);
}

/** Where the columns' roles are in doubt, the preview has the columns and the doubt, so that it can be settled. */
export async function previewUpload(upload: Upload): Promise<Preview> {
  const grids = await parseGrids(upload);
  let table: Table | undefined;
  let problem: string | null = null;
  try {
    table = tableOf(grids, upload);
  } catch (error) {
    if (!(error instanceof TastetestError)) throw error;
    problem = error.message;
  }
  const files = grids.map((grid) => {
    const { name, format, encoding, sheet, rows } = grid;
    const read = table?.files.find((file) => file.name === name);
    const columns = listColumns(grid).map((column, at, all) => ({
      header: column.header,
      key: keyOf(column, all),
      role: read?.columns[at]?.role ?? roleOfHeader(column),
      sample: sampleOf(grid, column),
    }));
    return { name, format, encoding, sheet, rows: rows.length, form: read?.form, columns };
  });
  return { files, problem, table: table ? measure(table) : null };
}

function measure({ items, models, warnings }: Table): Preview["table"] {
  const compared = items.filter((item) => modelsWithAnswers(item, models).length >= 2);
  const observations = new Set(compared.map((item) => item.group || item)).size;
  const countAnswers = (text: string | null): number =>
    items.reduce((sum, { answers }) => sum + models.filter((model) => answers[model] === text).length, 0);
  return {
    items: items.length,
    models,
    observations,
    emptyAnswers: countAnswers(""),
    missingAnswers: countAnswers(null),
    warnings: warnings.filter((warning) => !/^[\d,]+ (empty|missing) answers? \(/.test(warning)),
  };
}

function keyOf(column: Column, all: Column[]): string {
  const namesakes = all.filter(({ header }) => headerKey(header) === headerKey(column.header));
  return column.header !== "" && namesakes.length === 1 ? column.header : `#${column.index + 1}`;
}

/** Leaves open whatever could be a model. */
function roleOfHeader({ kind }: Column): Role | null {
  return !kind || kind === "answer" || kind === "names" || kind === "baseline" || kind === "index" ? null : kind;
}

function sampleOf({ rows }: Grid, column: Column): string {
  const row = rows.find((cells) => !isBlank(cellOf(cells, column)));
  const cell = row ? cellOf(row, column) : "";
  return (scalarText(cell) ?? cellJson(cell)).slice(0, SAMPLE_LENGTH);
}

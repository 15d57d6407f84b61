import { type ColumnDefinitionBuilder, type CreateTableBuilder, type Kysely, sql } from "kysely";

type NewTable = CreateTableBuilder<string, string>;

/** What a migration builds with. Whatever differs between databases is in here, so that a migration is written once. */
export interface TableMaker {
  db: Kysely<unknown>;
  /** A table with a `datasetId`, whose rows go when their dataset does. */
  partOfDataset(name: string): NewTable;
  /** For `$call`: adds `id`, a primary key that counts up and is never used twice. */
  withSerialId(table: NewTable): NewTable;
  /** For `$call`: stores rows in key order, which makes reading one dataset's rows a single sweep. */
  clustered(table: NewTable): NewTable;
  /** The column type for a `Uint8Array`. */
  bytes: "blob" | "bytea";
}

export const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export function createTableMaker(db: Kysely<unknown>): TableMaker {
  return {
    db,
    partOfDataset: (name) =>
      db.schema
        .createTable(name)
        .addColumn("datasetId", "integer", (column) => column.notNull().references("datasets.id").onDelete("cascade")),
    withSerialId: (table) => table.addColumn("id", "integer", (column) => column.primaryKey().autoIncrement()),
    clustered: (table) => table.modifyEnd(sql`without rowid`),
    bytes: "blob",
  };
}

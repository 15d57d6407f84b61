import {
  type ColumnDefinitionBuilder,
  type ColumnDefinitionNode,
  type CreateTableBuilder,
  DataTypeNode,
  type Kysely,
  type KyselyPlugin,
  OperationNodeTransformer,
  RawNode,
  sql,
} from "kysely";
import { isPostgres } from "../dialect.ts";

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

/** So that text sorts by code point and numbers keep every digit, as in SQLite. */
const POSTGRES_TYPES: Record<string, string> = { text: 'text collate "C"', real: "double precision" };

class PostgresColumns extends OperationNodeTransformer {
  protected override transformColumnDefinition(node: ColumnDefinitionNode): ColumnDefinitionNode {
    const type = DataTypeNode.is(node.dataType) && POSTGRES_TYPES[node.dataType.dataType];
    return type ? { ...node, dataType: RawNode.createWithSql(type) } : node;
  }
}

const postgresColumns: KyselyPlugin = {
  transformQuery: ({ node }) => new PostgresColumns().transformNode(node),
  transformResult: async ({ result }) => result,
};

export function createTableMaker(plain: Kysely<unknown>): TableMaker {
  const postgres = isPostgres(plain);
  const db = postgres ? plain.withPlugin(postgresColumns) : plain;
  return {
    db,
    partOfDataset: (name) =>
      db.schema
        .createTable(name)
        .addColumn("datasetId", "integer", (column) => column.notNull().references("datasets.id").onDelete("cascade")),
    withSerialId: (table) =>
      postgres
        ? table.addColumn("id", "serial", (column) => column.primaryKey())
        : table.addColumn("id", "integer", (column) => column.primaryKey().autoIncrement()),
    clustered: (table) => (postgres ? table : table.modifyEnd(sql`without rowid`)),
    bytes: postgres ? "bytea" : "blob",
  };
}

import { sql } from "kysely";
import { migrate } from "./migrate.ts";
import { connect } from "./sqlite-connection.ts";

export interface TableLayout {
  name: string;
  key: string[];
  /** The columns of text or bytes, which can be of any size. */
  unbounded: string[];
  /** Whether it has an `id` that counts up. */
  serial: boolean;
}

/** Every table, each after those that it refers to. Read from a database made for the purpose, so none is missed. */
export async function readLayout(): Promise<TableLayout[]> {
  const { db, close } = connect(":memory:");
  await migrate(db);
  const tables = await sql<{ name: string; sql: string }>`
    select name, sql from sqlite_master where type = 'table' and name not glob 'sqlite_*' order by rowid`.execute(db);
  const layout: TableLayout[] = [];
  for (const table of tables.rows) {
    const { rows } = await sql<{ name: string; type: string; pk: number }>`
      select name, type, pk from pragma_table_info(${table.name}) order by pk`.execute(db);
    layout.push({
      name: table.name,
      key: rows.filter(({ pk }) => pk > 0).map(({ name }) => name),
      unbounded: rows.filter(({ type }) => /text|blob/i.test(type)).map(({ name }) => name),
      serial: table.sql.includes(" autoincrement"),
    });
  }
  close();
  return layout;
}

import { sql } from "kysely";
import { readLayout } from "../../src/store/layout.ts";
import { openStore } from "../../src/store/store.ts";

/** Every row of every table, in a form that compares equal between the two databases. */
export async function readStoredRows(location) {
  const store = await openStore(location);
  const plain = (value) => (value && typeof value === "object" ? Buffer.from(value).toString("base64") : value);
  const tables = {};
  for (const { name, key } of await readLayout()) {
    const order = sql.join(key.map((column) => sql.ref(column)));
    const { rows } = await sql`select * from ${sql.table(name)} order by ${order}`.execute(store.db);
    tables[name] = rows.map((row) => Object.fromEntries(Object.entries(row).map(([k, value]) => [k, plain(value)])));
  }
  await store.close();
  return tables;
}

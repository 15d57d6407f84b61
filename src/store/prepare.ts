import { hash } from "node:crypto";
import type { Compilable, CompiledQuery } from "kysely";
import type { Database } from "./schema.ts";

/** What PostgreSQL's driver can do with a query that `prepare` made. */
export interface PreparedQuery {
  /** Under which the server keeps its plan. */
  name: string;
  /** It gives no rows, so the next statement can be sent without waiting. */
  needsNoReply: boolean;
}

/** No real value begins with this, as NUL is never stored as it is. */
const PLACEHOLDER = "\0";

/**
 * A query that is built once and then run with different values. Building costs several times what running does, so
 * the queries behind every ballot and vote use this. `build` may only pass its values on, never look at them.
 */
export function prepare<Values extends object, Row>(
  build: (db: Database, values: Values) => Compilable<Row>,
): (db: Database, values: Values) => Promise<Row[]> {
  const placeholders = new Proxy({} as Values, { get: (_, name) => PLACEHOLDER + String(name) });
  const prepared = new WeakMap<
    Database,
    { query: CompiledQuery<Row> & PreparedQuery; names: (keyof Values | undefined)[] }
  >();
  return async (db, values) => {
    if (!prepared.has(db)) {
      const query = build(db, placeholders).compile();
      const names = query.parameters.map((value) =>
        typeof value === "string" && value.startsWith(PLACEHOLDER) ? (value.slice(1) as keyof Values) : undefined,
      );
      const needsNoReply = query.query.kind !== "SelectQueryNode" && !("returning" in query.query);
      prepared.set(db, { query: { ...query, name: hash("sha1", query.sql), needsNoReply }, names });
    }
    const { query, names } = prepared.get(db)!;
    const parameters = names.map((name, index) => (name === undefined ? query.parameters[index] : values[name]));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

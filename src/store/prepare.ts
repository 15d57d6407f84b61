import type { Compilable, CompiledQuery } from "kysely";
import type { Database } from "./schema.ts";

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
  const prepared = new WeakMap<Database, { query: CompiledQuery<Row>; names: (keyof Values | undefined)[] }>();
  return async (db, values) => {
    if (!prepared.has(db)) {
      const query = build(db, placeholders).compile();
      const names = query.parameters.map((value) =>
        typeof value === "string" && value.startsWith(PLACEHOLDER) ? (value.slice(1) as keyof Values) : undefined,
      );
      prepared.set(db, { query, names });
    }
    const { query, names } = prepared.get(db)!;
    const parameters = names.map((name, index) => (name === undefined ? query.parameters[index] : values[name]));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}

import { createRequire } from "node:module";
import { Kysely, SqliteDialect, type SqliteStatement } from "kysely";
import { TastetestError } from "../errors.ts";
import type { Database } from "./schema.ts";

/** What node:sqlite and libsql have in common. */
interface Driver {
  prepare(sql: string): {
    columns(): unknown[];
    all(...parameters: unknown[]): unknown[];
    run(...parameters: unknown[]): { changes: number | bigint; lastInsertRowid: number | bigint };
    iterate(...parameters: unknown[]): IterableIterator<unknown>;
  };
  exec(sql: string): void;
  close(): void;
}

export interface Connection {
  db: Database;
  exec(sql: string): void;
  close(): void;
}

const MOST_CACHED_STATEMENTS = 200;

/** The parameters go as one array to libsql, which reads a lone `null` as a set of named ones, and spread to Node. */
function openDriver(path: string): { driver: Driver; bind: (parameters: readonly unknown[]) => readonly unknown[] } {
  type Open = new (path: string) => Driver;
  const builtIn = process.getBuiltinModule("node:sqlite") as { DatabaseSync: Open } | undefined;
  if (builtIn) return { driver: new builtIn.DatabaseSync(path), bind: (parameters) => parameters };
  return { driver: new (loadLibsql<Open>())(path), bind: (parameters) => [parameters] };
}

function loadLibsql<Open>(): Open {
  try {
    return createRequire(import.meta.url)("libsql");
  } catch (cause) {
    const message =
      "This Node has no SQLite of its own, and the optional package libsql did not load. " +
      "Use Node 22.16 or later, or install again with optional packages.";
    throw new TastetestError("unavailable", message, { cause });
  }
}

export function connect(path: string): Connection {
  const { driver, bind } = openDriver(path);
  const statements = new Map<string, SqliteStatement>();

  function prepare(sql: string): SqliteStatement {
    const cached = statements.get(sql);
    if (cached) return cached;
    const prepared = driver.prepare(sql);
    const statement: SqliteStatement = {
      reader: prepared.columns().length > 0,
      all: (parameters) => prepared.all(...bind(parameters)),
      run: (parameters) => prepared.run(...bind(parameters)),
      iterate: (parameters) => prepared.iterate(...bind(parameters)),
    };
    if (statements.size >= MOST_CACHED_STATEMENTS) statements.clear();
    statements.set(sql, statement);
    return statement;
  }

  const close = (): void => driver.close();
  return {
    db: new Kysely({ dialect: new SqliteDialect({ database: { prepare, close } }) }),
    exec: (sql) => driver.exec(sql),
    close,
  };
}

/** SQLite's primary result code, where the error is one of its own. */
export function resultCode(error: unknown): number | undefined {
  const { errcode, rawCode } = (error ?? {}) as { errcode?: number; rawCode?: number };
  const code = errcode ?? rawCode;
  return code === undefined ? undefined : code & 0xff;
}

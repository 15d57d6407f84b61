import {
  type CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  type QueryResult,
} from "kysely";
import { type Client, type Result as PgResult, Pool, type PoolClient, TypeOverrides, types } from "pg";
import { explainFault } from "./postgres-faults.ts";
import type { PreparedQuery } from "./prepare.ts";
import type { Database } from "./schema.ts";
import type { Transaction } from "./write-queue.ts";

const MOST_CONNECTIONS = 8;

export function createPool(connectionString: string): Pool {
  // Times and counts are all far below 2^53, and SQLite gives them as numbers.
  const numbers = new TypeOverrides();
  numbers.setTypeParser(types.builtins.INT8, Number);
  numbers.setTypeParser(types.builtins.NUMERIC, Number);
  const pool = new Pool({
    connectionString,
    fallback_application_name: "tastetest",
    types: numbers,
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: 15_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    pipeline: true,
  });
  // A lost connection fails the queries that were on it, and the pool makes another.
  const ignore = (): void => {};
  return pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
}

/** Each query on whichever connection is free. */
export function readThrough(pool: Pool): Database {
  return createDatabase((query) => send(pool, query));
}

/** Takes a connection, and runs the statements that open a transaction on it. */
export async function begin(pool: Pool, opening: string): Promise<Transaction> {
  const client = await pool.connect().catch(throwExplained);
  if (!transactions.has(client)) transactions.set(client, createTransaction(client));
  const transaction = transactions.get(client)!;
  try {
    await transaction.exec(opening);
    return transaction;
  } catch (error) {
    transaction.abandon();
    throw error;
  }
}

/** One for each connection, as queries are prepared once for each `Database`. */
const transactions = new WeakMap<PoolClient, Transaction>();

function createTransaction(client: PoolClient): Transaction {
  const { stream } = (client as unknown as Client).connection;
  // Once a statement has failed, PostgreSQL refuses those behind it, and the first fault is the one that says why.
  let firstFault: unknown;

  async function run(query: Statement): Promise<PgResult> {
    // What is sent before the next wait goes in one packet.
    stream.cork();
    process.nextTick(() => stream.uncork());
    try {
      const result = await send(client, query);
      firstFault = undefined;
      return result;
    } catch (error) {
      firstFault ??= error;
      throw firstFault;
    }
  }

  return {
    db: createDatabase(async (query) => {
      if (!query.needsNoReply) return run(query);
      // The lock is held meanwhile, so not waiting matters. If this fails, so does the job's next statement.
      run(query).catch(() => {});
      return { rows: [], rowCount: null };
    }),
    exec: async (sql) => void (await run({ sql, parameters: [] })),
    async commit() {
      // Told to commit a transaction that has failed, PostgreSQL rolls it back and calls that a success.
      await run({ sql: "select; commit", parameters: [] });
      client.release();
    },
    abandon: () =>
      void run({ sql: "rollback", parameters: [] }).then(
        () => client.release(),
        () => client.release(true),
      ),
  };
}

type Statement = Pick<CompiledQuery, "sql" | "parameters"> & Partial<PreparedQuery>;

function send(through: Pool | PoolClient, { name, sql, parameters }: Statement): Promise<PgResult> {
  return (through.query({ name, text: sql, values: parameters as unknown[] }) as Promise<PgResult>).catch(
    throwExplained,
  );
}

function throwExplained(error: unknown): never {
  throw explainFault(error);
}

function createDatabase(run: (query: Statement) => Promise<Pick<PgResult, "rows" | "rowCount">>): Database {
  const nothing = async (): Promise<void> => {};
  const refuse = (): never => {
    throw new Error("Use `store.write` or `store.snapshot`.");
  };
  const connection: DatabaseConnection = {
    async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
      const { rows, rowCount } = await run(query);
      return { rows, numAffectedRows: rowCount === null ? undefined : BigInt(rowCount) };
    },
    streamQuery: refuse,
  };
  return new Kysely({
    dialect: {
      createAdapter: () => new PostgresAdapter(),
      createQueryCompiler: () => new PostgresQueryCompiler(),
      createIntrospector: (db) => new PostgresIntrospector(db),
      createDriver: () => ({
        init: nothing,
        acquireConnection: async () => connection,
        releaseConnection: nothing,
        beginTransaction: refuse,
        commitTransaction: refuse,
        rollbackTransaction: refuse,
        destroy: nothing,
      }),
    },
  });
}

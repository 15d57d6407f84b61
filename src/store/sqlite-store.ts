import { migrate, needsMigration } from "./migrate.ts";
import { type Connection, connect } from "./sqlite-connection.ts";
import { explainFault, whenFree } from "./sqlite-faults.ts";
import type { Store } from "./store-contract.ts";
import { createWriteQueue, type Transaction } from "./write-queue.ts";

const CHECKPOINT_DELAY = 500;

export async function openSqlite(path: string): Promise<Store> {
  try {
    return await open(path);
  } catch (error) {
    throw explainFault(error);
  }
}

async function open(path: string): Promise<Store> {
  const writer = connect(path);
  const outdated = await whenFree(() => needsMigration(writer.db));
  // On SQLite's default pages, an item of two or three kilobytes would leave half of each one empty.
  await whenFree(() => writer.exec("pragma page_size = 8192; pragma journal_mode = wal"));
  // `fullfsync` is what makes macOS flush the drive's own cache. Deleted text is overwritten.
  writer.exec(`
    pragma synchronous = full; pragma fullfsync = on; pragma foreign_keys = on; pragma secure_delete = on;
    pragma wal_autocheckpoint = 0; pragma journal_size_limit = 33554432; pragma temp_store = memory`);
  // The file has one lock, so all lanes are one.
  const queue = createWriteQueue(() => begin(writer), explainFault);
  if (outdated) await queue.write(migrate);
  const reader = connectReader(path);

  // Before SQLite 3.51.3, a checkpoint that races another process's commit can damage the file, and Node 20 and 22
  // come with older ones. Checkpointing only while holding the write lock rules that race out.
  let checkpointDue: NodeJS.Timeout | undefined;
  function checkpoint(): Promise<void> {
    clearTimeout(checkpointDue);
    checkpointDue = undefined;
    // A failed checkpoint loses nothing: the log stays, and the next one copies it.
    return queue.write(async () => reader.exec("pragma wal_checkpoint(passive)")).catch(() => {});
  }

  return {
    db: reader.db,
    write(job) {
      checkpointDue ??= setTimeout(checkpoint, CHECKPOINT_DELAY).unref();
      return queue.write(job);
    },
    async snapshot(job) {
      const own = connectReader(path);
      try {
        own.exec("begin");
        return await job(own.db);
      } catch (error) {
        throw explainFault(error);
      } finally {
        rollBack(own);
        own.close();
      }
    },
    async close() {
      if (checkpointDue) await checkpoint();
      await queue.idle();
      reader.close();
      writer.close();
    },
  };
}

function connectReader(path: string): Connection {
  const reader = connect(path);
  reader.exec("pragma busy_timeout = 5000; pragma synchronous = full; pragma checkpoint_fullfsync = on");
  return reader;
}

async function begin(writer: Connection): Promise<Transaction> {
  await whenFree(() => writer.exec("begin immediate"));
  return { db: writer.db, exec: writer.exec, commit: () => writer.exec("commit"), abandon: () => rollBack(writer) };
}

function rollBack(connection: Connection): void {
  try {
    connection.exec("rollback");
  } catch {
    // After a full disk, say, SQLite has ended the transaction itself.
  }
}

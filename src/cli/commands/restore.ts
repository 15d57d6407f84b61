import { closeSync, existsSync, openSync, readSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import { TastetestError } from "../../errors.ts";
import { fileError } from "../../files/file-error.ts";
import { databasePath, findHome } from "../../files/home.ts";
import { printable } from "../../report/printable.ts";
import { openBackup, restoreBackup, writeBackup } from "../../store/backup.ts";
import { describeCounts, readSecrets, restoreSecrets } from "../backup-contents.ts";
import { createOutput, type OutputFlags } from "../output.ts";
import { findStore, withServices } from "../with-services.ts";

export async function restore(file: string, flags: OutputFlags & { replace?: boolean }): Promise<void> {
  const home = findHome(process.env);
  checkReadable(file);
  const target = findStore(home);
  if (existsSync(target) && realpathSync.native(target) === realpathSync.native(file)) {
    const message = `${file} is the database in use. To copy it to PostgreSQL, set TASTETEST_DATABASE_URL first.`;
    throw new TastetestError("bad_input", message);
  }

  const backup = await openBackup(file);
  let replaced: string | null = null;
  const rows = await withServices(home, ({ store }) =>
    restoreBackup(store, backup, async (db, held) => {
      if (!flags.replace) {
        const message = `The store already holds ${describeCounts(held)}, so nothing was changed. Restore into an empty one, or add --replace.`;
        throw new TastetestError("conflict", message);
      }
      replaced = `${databasePath(home)}.replaced-${new Date().toISOString().replace(/[:.]/g, "")}`;
      await writeBackup(db, replaced, readSecrets(home));
    }),
  ).finally(backup.close);
  const isInAHome = basename(file) === basename(databasePath(home));
  restoreSecrets(home, { ...(isInAHome && readSecrets(dirname(file))), ...backup.secrets });

  createOutput(flags).result({ rows, replaced }, () => {
    const before = replaced ? `\nWhat was stored before is backed up in ${printable(replaced)}.` : "";
    return `Restored ${describeCounts(rows)}.${before}`;
  });
}

/** SQLite would make a file that is not there, and say little of one that it cannot read. */
function checkReadable(file: string): void {
  try {
    const descriptor = openSync(file, "r");
    readSync(descriptor, Buffer.alloc(1));
    closeSync(descriptor);
  } catch (error) {
    throw fileError(error, file, "read");
  }
}

import { existsSync, realpathSync } from "node:fs";
import { TastetestError } from "../../errors.ts";
import { fileError } from "../../files/file-error.ts";
import { databasePath, findHome } from "../../files/home.ts";
import { printable } from "../../report/printable.ts";
import { writeBackup } from "../../store/backup.ts";
import { describeCounts, readSecrets } from "../backup-contents.ts";
import { createOutput, type OutputFlags } from "../output.ts";
import { hasStore, withServices } from "../with-services.ts";

export async function backup(file: string, flags: OutputFlags & { replace?: boolean }): Promise<void> {
  const home = findHome(process.env);
  if (!hasStore(home)) {
    const message = `Nothing is stored in ${home}. Run this where you ran \`blind\`, or set TASTETEST_HOME.`;
    throw new TastetestError("not_found", message);
  }
  const rows = await withServices(home, ({ store }) => {
    if (existsSync(file)) checkReplaceable(file, home, flags.replace);
    return store.snapshot((db) => writeBackup(db, file, readSecrets(home)));
  }).catch((error) => {
    throw fileError(error, file, "write");
  });
  createOutput(flags).result(
    { file, rows },
    () =>
      `Wrote ${describeCounts(rows)} to ${printable(file)}.\nKeep it private: it holds the links and the model names.`,
  );
}

function checkReplaceable(file: string, home: string, replace = false): void {
  const live = ["", "-wal", "-shm"].map((suffix) => databasePath(realpathSync.native(home)) + suffix);
  if (live.includes(realpathSync.native(file))) {
    throw new TastetestError("bad_input", `${file} is the database itself. Choose another name.`);
  }
  if (!replace) throw new TastetestError("conflict", `${file} exists. Choose another name, or add --replace.`);
}

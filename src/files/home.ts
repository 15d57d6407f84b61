import { randomUUID } from "node:crypto";
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { TastetestError } from "../errors.ts";
import { fileError } from "./file-error.ts";

/** The folder for the database and the owner token. */
export function findHome(env: NodeJS.ProcessEnv): string {
  return resolve(env.TASTETEST_HOME || ".tastetest");
}

export function databasePath(home: string): string {
  return join(home, "tastetest.db");
}

/** Makes the folder and an empty database file, readable by this user alone and ignored by git. */
export function prepareHome(home: string): void {
  try {
    const isNew = mkdirSync(home, { recursive: true, mode: 0o700 }) !== undefined;
    // In a folder that the user already had, only our own files are ours to hide.
    const ignored = isNew ? "*\n" : "/.gitignore\n/tastetest.db*\n/owner-token\n/argilla-secret\n";
    createOnce(join(home, ".gitignore"), ignored);
    createOnce(databasePath(home), "");
  } catch (error) {
    throw fileError(error, home, "write");
  }
}

/** The secret kept in the home folder under this name, which is made on first use. */
export function keptSecret(home: string, name: string, create: () => string): string {
  const path = join(home, name);
  createOnce(path, `${create()}\n`);
  const secret = readFileSync(path, "utf8").trim();
  if (secret === "") throw new TastetestError("bad_input", `${path} is empty. Delete it to have a new one made.`);
  return secret;
}

/** Of several processes starting at once one wins, and none can read the file half written. */
function createOnce(path: string, content: string): void {
  if (existsSync(path)) return;
  const draft = `${path}.${randomUUID()}`;
  writeFileSync(draft, content, { mode: 0o600, flush: true });
  try {
    linkSync(draft, path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  } finally {
    rmSync(draft);
  }
}

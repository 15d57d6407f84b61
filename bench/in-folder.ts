import { createFolder } from "../tests/support/tastetest.ts";

export type Folder = ReturnType<typeof createFolder>;

/** Runs a job in a new folder on SQLite, which then goes, with any server that was started in it. */
export function inFolder<Result>(job: (folder: Folder) => Promise<Result>): Promise<Result> {
  const folder = createFolder("");
  return job(folder).finally(() => folder.remove());
}

import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { findHome, keptSecret, prepareHome } from "../files/home.ts";

const SECRET_FILE = "argilla-secret";

/** Where the secret is kept, unless the environment gives it. */
export function secretPath(): string | undefined {
  return process.env.TASTETEST_ARGILLA_SECRET ? undefined : join(findHome(process.env), SECRET_FILE);
}

export function ensureSecret(): string {
  if (process.env.TASTETEST_ARGILLA_SECRET) return process.env.TASTETEST_ARGILLA_SECRET;
  const home = findHome(process.env);
  prepareHome(home);
  return keptSecret(home, SECRET_FILE, () => randomBytes(24).toString("hex"));
}

/** Reading makes none: a new secret could only be the wrong one. */
export function findSecret(): string | undefined {
  const path = secretPath();
  return path && !existsSync(path) ? undefined : ensureSecret();
}

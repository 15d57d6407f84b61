import { DatabaseError } from "pg";
import { TastetestError } from "../errors.ts";

const UNREACHABLE = "cannot be reached. Check that it is running and that TASTETEST_DATABASE_URL is right";

/** By PostgreSQL's error code, or by its class, which is the first two characters. */
const faults: Record<string, string> = {
  "08": UNREACHABLE,
  "25006": "is read-only. Point TASTETEST_DATABASE_URL at the primary",
  "28": "refused the sign-in. Check the user and password in TASTETEST_DATABASE_URL",
  "3D": "has no such database. Create it, or correct TASTETEST_DATABASE_URL",
  "3F": "has no schema that this user may use. Make the user the database's owner",
  "40": "gave up on a write that clashed with another. Try again",
  "42501": "denies this user what tastetest needs. Make the user the database's owner",
  "42P07": "already holds another program's tables. Give tastetest a database of its own",
  "53": "has run out of disk space, memory or connections",
  "55P03": "has been locked by another program for a minute. Try again once it is done",
  "57": "is starting or stopping, or cancelled the work. Try again",
  "58": "could not read or write its disk",
};

/** A NUL in text, and a number out of range. */
const UNSTORABLE = ["22021", "22003"];

/** Turns what the driver threw into a fault that tells the user what to do. It never repeats the URL or a value. */
export function explainFault(error: unknown): unknown {
  if (!(error instanceof DatabaseError)) {
    const { code, message } = error as NodeJS.ErrnoException;
    return new TastetestError("unavailable", `PostgreSQL ${UNREACHABLE} (${message || code}).`, { cause: error });
  }
  const { code = "" } = error;
  if (UNSTORABLE.includes(code)) {
    return new TastetestError("bad_input", "A text holds a NUL character, or a number is too large.", { cause: error });
  }
  const fault = faults[code] ?? faults[code.slice(0, 2)];
  return fault ? new TastetestError("unavailable", `PostgreSQL ${fault} (${error.message}).`, { cause: error }) : error;
}

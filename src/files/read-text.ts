import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { TastetestError } from "../errors.ts";
import { decodeText } from "./decode-text.ts";
import { fileError } from "./file-error.ts";

const MOST_BYTES = 2_000_000;

/** A small file that a user wrote, such as a prompt: in any encoding, and with the same line ends on every system. */
export async function readText(path: string): Promise<string> {
  try {
    // A pipe has no size to ask for.
    const bytes = await buffer(createReadStream(path, { end: MOST_BYTES }));
    if (bytes.length > MOST_BYTES) {
      throw new TastetestError("too_large", `${path}: past the limit of 2 MB. Check that it is the right file.`);
    }
    return decodeText(bytes, path)
      .text.replace(/^\ufeff/, "")
      .replace(/\r\n?/g, "\n");
  } catch (error) {
    throw fileError(error, path, "read");
  }
}

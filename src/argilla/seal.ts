import { createCipheriv, createDecipheriv, createHmac, randomBytes, scryptSync } from "node:crypto";
import { TastetestError } from "../errors.ts";

/** Every rater can read whatever is stored in Argilla, so what they must not know is sealed with these. */
export interface Seals {
  /**
   * Encrypts a value, padded so that all those of up to `room` bytes look alike.
   * It opens only under the same `label`, so a seal that is moved to another record is found out.
   */
  seal(value: unknown, label: string, room: number): string;
  open<Value>(sealed: string, label: string): Value;
  /** The same for the same text, and telling nothing about it. */
  fingerprint(text: string): string;
}

const FORMAT = "1.";
const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;
const PADDING_STEP = 256;

/** Raters hold the sealed text, and so can try secrets at their leisure. */
const SHORTEST_SECRET = 16;

export function checkSecret(secret: string): void {
  if (secret.trim().length >= SHORTEST_SECRET) return;
  const message = `TASTETEST_ARGILLA_SECRET must have ${SHORTEST_SECRET} characters or more, or a rater could guess it. Unset it to have one made.`;
  throw new TastetestError("bad_input", message);
}

/** With no secret, the first use fails: a dataset that has no seals needs none. */
export function createSeals(secret: string | undefined): Seals {
  let derived: Buffer | undefined;
  function key(use: "cipher" | "fingerprint"): Buffer {
    if (!secret?.trim()) throw keyError("No secret is set");
    derived ??= scryptSync(secret.trim(), "tastetest argilla", 64);
    return use === "cipher" ? derived.subarray(0, 32) : derived.subarray(32);
  }

  return {
    seal(value, label, room) {
      const json = JSON.stringify(value);
      const padded = Buffer.alloc(
        PADDING_STEP * Math.ceil(Math.max(room, Buffer.byteLength(json)) / PADDING_STEP),
        " ",
      );
      padded.write(json);
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv(CIPHER, key("cipher"), nonce).setAAD(Buffer.from(label));
      return (
        FORMAT + Buffer.concat([nonce, cipher.update(padded), cipher.final(), cipher.getAuthTag()]).toString("base64")
      );
    },
    open(sealed, label) {
      const cipherKey = key("cipher");
      try {
        const bytes = Buffer.from(sealed.slice(FORMAT.length), "base64");
        const decipher = createDecipheriv(CIPHER, cipherKey, bytes.subarray(0, NONCE_BYTES), {
          authTagLength: TAG_BYTES,
        });
        decipher.setAAD(Buffer.from(label)).setAuthTag(bytes.subarray(-TAG_BYTES));
        return JSON.parse(
          Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString(),
        );
      } catch {
        throw keyError("The secret is wrong, or the metadata in Argilla was edited");
      }
    },
    fingerprint: (text) => createHmac("sha256", key("fingerprint")).update(text).digest("hex").slice(0, 32),
  };
}

function keyError(cause: string): TastetestError {
  return new TastetestError(
    "unauthorized",
    `${cause}, so this dataset's model names cannot be read. Set TASTETEST_ARGILLA_SECRET to the secret that it was pushed with: \`tastetest argilla secret\` prints that, where the push was run.`,
  );
}

export type ImageType = "image/png" | "image/jpeg" | "image/webp";

/** An image file with nothing left in it but what decides how it looks. */
export interface Image {
  type: ImageType;
  bytes: Buffer;
  width: number;
  height: number;
  /** The colour profile that `bytes` holds, if any. */
  profile?: Buffer;
}

export const LARGEST_IMAGE = { bytes: 32_000_000, pixels: 50_000_000 };

/** Why a file cannot be rated, as the end of a sentence that starts with its path. */
export class ImageFault extends Error {}

export const damaged = (): ImageFault => new ImageFault("is damaged or cut short");

/** Exactly these bytes. `subarray` alone would give fewer where the file ends early. */
export function take(file: Buffer, start: number, length: number): Buffer {
  if (length < 0 || start + length > file.length) throw damaged();
  return file.subarray(start, start + length);
}

export function startsWith(bytes: Buffer, text: string): boolean {
  return bytes.toString("latin1", 0, text.length) === text;
}

import { startsWith } from "./image.ts";

const ORIENTATION_TAG = 0x0112;
const ENTRY_LENGTH = 12;
/** A big-endian TIFF header and a directory with one entry, the orientation, whose value is at `VALUE_AT`. */
const ORIENTATION_ALONE = "4d4d002a" + "00000008" + "0001" + "011200030000000100000000" + "00000000";
const VALUE_AT = 18;

/** EXIF data that says only which way up the image is, or none if it is upright or the data does not say. */
export function reduceExif(exif: Buffer): Buffer | undefined {
  const orientation = readOrientation(exif);
  if (orientation < 2 || orientation > 8) return undefined;
  const reduced = Buffer.from(ORIENTATION_ALONE, "hex");
  reduced.writeUInt16BE(orientation, VALUE_AT);
  return reduced;
}

function readOrientation(exif: Buffer): number {
  const littleEndian = startsWith(exif, "II");
  const read = (at: number, length: number): number =>
    at + length > exif.length ? 0 : littleEndian ? exif.readUIntLE(at, length) : exif.readUIntBE(at, length);
  const directory = read(4, 4);
  for (let entry = 0; entry < read(directory, 2); entry++) {
    const at = directory + 2 + entry * ENTRY_LENGTH;
    if (read(at, 2) === ORIENTATION_TAG) return read(at + 8, 2);
  }
  return 1;
}

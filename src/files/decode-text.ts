import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { badInput } from "../table/grid.ts";
import { quoted } from "../table/quoted.ts";

const EXCLUDED = [
  // Without a byte order mark these are told by their NULs, which a short UTF-8 file may hold too.
  ...["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"],
  // Their escapes can stand in plain text by chance.
  ...["utf-7", "hz-gb-2312", "iso-2022-kr", "iso2022-jp-2", "iso2022-jp-2004", "iso2022-jp-ext"],
  // iconv-lite lacks it; CP932 is the Shift_JIS that Excel writes.
  "shift_jis_2004",
];

/** A file's text, with its byte order mark if it has one. */
export function decodeText(bytes: Buffer, name: string, chosen?: string): { text: string; encoding: string } {
  const found =
    chosen ??
    chardet.detect(bytes, {
      encodingEra: chardet.EncodingEra.MODERN_WEB,
      maxBytes: bytes.length + 1,
      excludeEncodings: EXCLUDED,
    }).encoding;
  if (found === null) {
    throw badInput(
      name,
      "this is not a CSV, TSV, xlsx, JSON, JSON Lines or Parquet file. If it is text, name its encoding with --encoding.",
    );
  }
  // Two of Python's names for an encoding with a mark, as iconv-lite spells them.
  const encoding = found
    .replace(/^utf.?8.sig$/i, "utf-8")
    .replace(/^utf.?16$/i, bytes[0] === 0xfe ? "utf-16be" : "utf-16le");
  if (!iconv.encodingExists(encoding)) {
    throw badInput(
      name,
      `the encoding ${quoted(encoding)} is not known. Pass one such as --encoding utf-8, shift_jis, utf-16le or windows-1252.`,
    );
  }
  return { text: iconv.decode(bytes, encoding, { stripBOM: false }), encoding };
}

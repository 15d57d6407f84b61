import { crc32, deflateSync, inflateSync } from "node:zlib";
import { damaged, type Image, take } from "./image.ts";
import { reduceExif } from "./reduce-exif.ts";
import { LONGEST_PROFILE, reduceProfile } from "./reduce-profile.ts";

export const PNG_SIGNATURE = "\x89PNG\r\n\x1a\n";

/** Pixels, colour and animation. Text chunks, where most generators write their model and prompt, are not among them. */
const KEPT = new Set(["PLTE", "tRNS", "IDAT", "IEND", "gAMA", "cHRM", "sRGB", "cICP", "acTL", "fcTL", "fdAT"]);
const HEADER_END = 33;

/** `profile` is for a file that has none of its own. */
export function cleanPng(file: Buffer, profile?: Buffer): Image {
  const header = take(file, 0, HEADER_END);
  if (header.toString("latin1", 12, 16) !== "IHDR") throw damaged();
  const chunks: Buffer[] = [];
  let exif: Buffer | undefined;
  let hasPixels = false;
  for (let at = HEADER_END, name = ""; name !== "IEND"; ) {
    const chunk = take(file, at, take(file, at, 4).readUInt32BE() + 12);
    const data = chunk.subarray(8, -4);
    name = chunk.toString("latin1", 4, 8);
    at += chunk.length;
    hasPixels ||= name === "IDAT";
    if (name === "iCCP") profile = reduceProfile(unpackProfile(data));
    else if (name === "eXIf" && !hasPixels) exif = reduceExif(data);
    else if (KEPT.has(name)) chunks.push(chunk);
    if (name === "IDAT" && crc32(chunk.subarray(4, -4)) !== chunk.readUInt32BE(chunk.length - 4)) throw damaged();
  }
  if (!hasPixels) throw damaged();
  if (exif) chunks.unshift(chunkOf("eXIf", exif));
  if (profile) chunks.unshift(chunkOf("iCCP", Buffer.concat([Buffer.from("ICC\0\0"), deflateSync(profile)])));
  const bytes = Buffer.concat([header, ...chunks]);
  return { type: "image/png", bytes, width: header.readUInt32BE(16), height: header.readUInt32BE(20), profile };
}

/** The profile follows its name, a NUL and a byte for the compression method. */
function unpackProfile(data: Buffer): Buffer {
  try {
    return inflateSync(data.subarray(data.indexOf(0) + 2), { maxOutputLength: LONGEST_PROFILE });
  } catch {
    return Buffer.alloc(0);
  }
}

function chunkOf(name: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

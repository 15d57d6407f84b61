import { damaged, type Image, ImageFault, startsWith, take } from "./image.ts";
import { reduceExif } from "./reduce-exif.ts";
import { reduceProfile } from "./reduce-profile.ts";

export const JPEG_SIGNATURE = "\xff\xd8\xff";

const MARKER = { start: 0xd8, end: 0xd9, scan: 0xda, jfif: 0xe0, exif: 0xe1, profile: 0xe2, adobe: 0xee };
/** Baseline, extended and progressive: the frames that browsers show. */
const FRAMES = [0xc0, 0xc1, 0xc2];
/** Huffman and quantization tables, and the restart interval. */
const TABLES = [0xc4, 0xdb, 0xdd];

const EXIF = "Exif\0\0";
const PROFILE = "ICC_PROFILE\0";
const PROFILE_PART = 65_000;
/** This and Adobe's segment tell a decoder how the colours are coded. */
const PLAIN_JFIF = "JFIF\0\x01\x01\0\0\x01\0\x01\0\0";
const ADOBE_LENGTH = 12;

/** Whatever follows the image's end, such as a second image or a signature, is dropped too. */
export function cleanJpeg(file: Buffer): Image {
  const head: Buffer[] = [];
  const body: Buffer[] = [];
  const profileParts: Buffer[] = [];
  let frame: Buffer | undefined;
  for (let at = nextMarker(file, 2); file[at + 1] !== MARKER.end; ) {
    const marker = file[at + 1]!;
    const data = take(file, at + 4, take(file, at + 2, 2).readUInt16BE() - 2);
    const end = at + 4 + data.length;
    const next = nextMarker(file, end);
    if (FRAMES.includes(marker)) frame = take(data, 0, 5);
    if (marker === MARKER.scan) body.push(file.subarray(at, next));
    else if (FRAMES.includes(marker) || TABLES.includes(marker)) body.push(file.subarray(at, end));
    else if (marker === MARKER.profile && startsWith(data, PROFILE))
      profileParts.push(data.subarray(PROFILE.length + 2));
    else head.push(...reduceSegment(marker, data));
    at = next;
  }
  if (!frame) throw new ImageFault("is damaged, or a kind of JPEG that browsers do not show");
  const profile = reduceProfile(Buffer.concat(profileParts));
  const [start, end] = [Buffer.of(0xff, MARKER.start), Buffer.of(0xff, MARKER.end)];
  const bytes = Buffer.concat([start, ...head, ...profileSegments(profile), ...body, end]);
  return { type: "image/jpeg", bytes, height: frame.readUInt16BE(1), width: frame.readUInt16BE(3), profile };
}

/** Passes over coded pixels, in which 0xFF is followed by 0, a restart marker or more 0xFF. */
function nextMarker(file: Buffer, from: number): number {
  for (let at = file.indexOf(0xff, from); at >= 0 && at + 1 < file.length; at = file.indexOf(0xff, at + 1)) {
    const marker = file[at + 1]!;
    if (marker !== 0 && marker !== 0xff && (marker < 0xd0 || marker > 0xd7)) return at;
  }
  throw damaged();
}

function reduceSegment(marker: number, data: Buffer): Buffer[] {
  if (marker === MARKER.jfif && startsWith(data, "JFIF\0")) return [segmentOf(marker, Buffer.from(PLAIN_JFIF))];
  if (marker === MARKER.adobe && startsWith(data, "Adobe")) return [segmentOf(marker, data.subarray(0, ADOBE_LENGTH))];
  const exif = marker === MARKER.exif && startsWith(data, EXIF) && reduceExif(data.subarray(EXIF.length));
  return exif ? [segmentOf(marker, Buffer.from(EXIF), exif)] : [];
}

function profileSegments(profile: Buffer = Buffer.alloc(0)): Buffer[] {
  const count = Math.ceil(profile.length / PROFILE_PART);
  return Array.from({ length: count }, (_, index) => {
    const part = profile.subarray(index * PROFILE_PART, (index + 1) * PROFILE_PART);
    return segmentOf(MARKER.profile, Buffer.from(PROFILE), Buffer.of(index + 1, count), part);
  });
}

function segmentOf(marker: number, ...data: Buffer[]): Buffer {
  const segment = Buffer.concat([Buffer.of(0xff, marker, 0, 0), ...data]);
  segment.writeUInt16BE(segment.length - 2, 2);
  return segment;
}

const HEADER_LENGTH = 128;
const ENTRY_LENGTH = 12;
export const LONGEST_PROFILE = 4_000_000;

/** The header's version, classes of colour, signature, rendering intent and white point. The rest names the maker. */
const HEADER_PARTS: [start: number, end: number][] = [
  [8, 24],
  [36, 40],
  [64, 80],
];
/** The tags that hold numbers. Descriptions, copyrights and private tags are not among them. */
const COLOUR_TAG = /^([rgb]XYZ|[rgbk]TRC|wtpt|chad|cicp|A2B[012]|B2A[012])$/;

/** An ICC profile that gives the same colours and holds no words. One that is damaged gives none, as browsers ignore it. */
export function reduceProfile(profile: Buffer): Buffer | undefined {
  const tags = readColourTags(profile);
  if (tags.size === 0) return undefined;
  const head = Buffer.alloc(HEADER_LENGTH + 4 + tags.size * ENTRY_LENGTH);
  for (const [start, end] of HEADER_PARTS) profile.copy(head, start, start, end);
  head.writeUInt32BE(tags.size, HEADER_LENGTH);
  const parts: Buffer[] = [head];
  let length = head.length;
  for (const [index, [name, data]] of [...tags].entries()) {
    const at = HEADER_LENGTH + 4 + index * ENTRY_LENGTH;
    head.write(name, at, "latin1");
    head.writeUInt32BE(length, at + 4);
    head.writeUInt32BE(data.length, at + 8);
    const padding = Buffer.alloc(-data.length & 3);
    parts.push(data, padding);
    length += data.length + padding.length;
  }
  head.writeUInt32BE(length, 0);
  return Buffer.concat(parts);
}

export function isRgbProfile(profile: Buffer): boolean {
  return profile.toString("latin1", 16, 20) === "RGB ";
}

function readColourTags(profile: Buffer): Map<string, Buffer> {
  const tags = new Map<string, Buffer>();
  if (profile.length < HEADER_LENGTH + 4 || profile.length > LONGEST_PROFILE) return tags;
  const end = Math.min(profile.length, HEADER_LENGTH + 4 + profile.readUInt32BE(HEADER_LENGTH) * ENTRY_LENGTH);
  for (let at = HEADER_LENGTH + 4; at + ENTRY_LENGTH <= end; at += ENTRY_LENGTH) {
    const name = profile.toString("latin1", at, at + 4);
    const start = profile.readUInt32BE(at + 4);
    if (COLOUR_TAG.test(name)) tags.set(name, profile.subarray(start, start + profile.readUInt32BE(at + 8)));
  }
  return tags;
}

import { damaged, type Image, take } from "./image.ts";
import { reduceProfile } from "./reduce-profile.ts";

interface Chunk {
  name: string;
  data: Buffer;
}

const PIXELS = ["VP8 ", "VP8L", "ALPH"];
const FLAG = { animation: 0x02, alpha: 0x10, profile: 0x20 };
const FRAME_HEADER_LENGTH = 16;

/** Browsers take no orientation from a WebP file, so its EXIF data goes whole. */
export function cleanWebp(file: Buffer): Image {
  const chunks = readChunks(take(file, 12, file.readUInt32LE(4) - 4));
  const find = (wanted: string): Buffer | undefined => chunks.find(({ name }) => name === wanted)?.data;
  const kept = chunks.flatMap(({ name, data }): Chunk[] => {
    if (name === "ANMF") return [{ name, data: cleanFrame(data) }];
    return name === "ANIM" || PIXELS.includes(name) ? [{ name, data }] : [];
  });
  if (kept.length === 0) throw damaged();

  const features = find("VP8X");
  const profile = features && reduceProfile(find("ICCP") ?? Buffer.alloc(0));
  if (profile) kept.unshift({ name: "ICCP", data: profile });
  if (features) {
    const data = Buffer.from(take(features, 0, 10));
    data[0] = (data[0]! & (FLAG.animation | FLAG.alpha)) | (profile ? FLAG.profile : 0);
    kept.unshift({ name: "VP8X", data });
  }
  const bytes = writeChunks([{ name: "RIFF", data: Buffer.concat([Buffer.from("WEBP"), writeChunks(kept)]) }]);
  return { type: "image/webp", bytes, ...sizeOf(kept[0]!), profile };
}

function cleanFrame(frame: Buffer): Buffer {
  const pixels = readChunks(frame.subarray(FRAME_HEADER_LENGTH)).filter(({ name }) => PIXELS.includes(name));
  return Buffer.concat([take(frame, 0, FRAME_HEADER_LENGTH), writeChunks(pixels)]);
}

function sizeOf({ name, data }: Chunk): Pick<Image, "width" | "height"> {
  if (name === "VP8X") return { width: data.readUIntLE(4, 3) + 1, height: data.readUIntLE(7, 3) + 1 };
  if (name === "VP8L") {
    const bits = take(data, 1, 4).readUInt32LE();
    return { width: (bits & 0x3fff) + 1, height: ((bits >> 14) & 0x3fff) + 1 };
  }
  const bits = take(data, 6, 4).readUInt32LE();
  return { width: bits & 0x3fff, height: (bits >> 16) & 0x3fff };
}

function readChunks(bytes: Buffer): Chunk[] {
  const chunks: Chunk[] = [];
  for (let at = 0; at < bytes.length; ) {
    const head = take(bytes, at, 8);
    const data = take(bytes, at + 8, head.readUInt32LE(4));
    chunks.push({ name: head.toString("latin1", 0, 4), data });
    at += 8 + data.length + (data.length % 2);
  }
  return chunks;
}

function writeChunks(chunks: readonly Chunk[]): Buffer {
  return Buffer.concat(
    chunks.flatMap(({ name, data }) => {
      const head = Buffer.alloc(8, name);
      head.writeUInt32LE(data.length, 4);
      return [head, data, Buffer.alloc(data.length % 2)];
    }),
  );
}

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { crc32, deflateSync } from "node:zlib";
import encodeJpeg, { init as initJpeg } from "@jsquash/jpeg/encode.js";
import encodePng, { init as initPng } from "@jsquash/png/encode.js";
import encodeWebp, { init as initWebp } from "@jsquash/webp/encode.js";

const codec = (path) => readFileSync(createRequire(import.meta.url).resolve(`@jsquash/${path}.wasm`));
await initJpeg({ wasmBinary: codec("jpeg/codec/enc/mozjpeg_enc") });
await initWebp({ wasmBinary: codec("webp/codec/enc/webp_enc_simd") });
await initPng(codec("png/codec/pkg/squoosh_png_bg"));

const bytesOf = (...parts) =>
  Buffer.concat(parts.map((part) => (typeof part === "string" ? Buffer.from(part, "latin1") : Buffer.from(part))));
const big = (value, length) => Buffer.from(value.toString(16).padStart(2 * length, "0"), "hex");
const little = (value, length) => big(value, length).reverse();

/** 48 by 32 pixels of one colour. */
const pixelsOf = (colour) => ({
  width: 48,
  height: 32,
  data: Uint8ClampedArray.from({ length: 48 * 32 * 4 }, (_, at) => colour[at % 4] ?? 255),
});

/** EXIF data with an orientation and the name of the software. */
function exifOf(name, orientation) {
  const entry = (tag, type, count, value) =>
    bytesOf(little(tag, 2), little(type, 2), little(count, 4), little(value, 4));
  const entries = [entry(0x0112, 3, 1, orientation), entry(0x0131, 2, name.length, 38)];
  return bytesOf("II*\0", little(8, 4), little(2, 2), ...entries, little(0, 4), name);
}

/** A colour profile with a white point, and the name in its header and its description. */
function profileOf(name) {
  const header = Buffer.alloc(128);
  header.write("mntrRGB XYZ ", 12);
  header.write("acsp", 36);
  header.write(name, 100);
  const table = bytesOf(big(2, 4), "wtpt", big(156, 4), big(20, 4), "desc", big(176, 4), big(name.length, 4));
  return bytesOf(header, table, "XYZ ", Buffer.alloc(16, 1), name);
}

/** Each of these files holds `name` in every place where a generator could write it. */
export const signedImage = {
  async png(colour, name, orientation = 1) {
    const file = Buffer.from(await encodePng(pixelsOf(colour)));
    const chunk = (type, ...data) => {
      const body = bytesOf(type, ...data);
      return bytesOf(big(body.length - 4, 4), body, big(crc32(body), 4));
    };
    const before = [
      chunk("iCCP", name, "\0\0", deflateSync(profileOf(name))),
      chunk("eXIf", exifOf(name, orientation)),
      chunk("tEXt", "parameters\0", name),
      chunk("caBX", name),
    ];
    const after = chunk("iTXt", "Software\0\0\0\0\0", name);
    return bytesOf(file.subarray(0, 33), ...before, file.subarray(33, -12), after, file.subarray(-12), name);
  },

  async jpeg(colour, name, orientation = 1) {
    const file = Buffer.from(await encodeJpeg(pixelsOf(colour), { quality: 95 }));
    const segment = (marker, ...data) => bytesOf([0xff, marker], big(bytesOf(...data).length + 2, 2), ...data);
    const before = [
      segment(0xe1, "Exif\0\0", exifOf(name, orientation)),
      segment(0xe1, "http://ns.adobe.com/xap/1.0/\0", name),
      segment(0xe2, "ICC_PROFILE\0\x01\x01", profileOf(name)),
      segment(0xeb, name),
    ];
    return bytesOf(file.subarray(0, 2), ...before, file.subarray(2, -2), segment(0xfe, name), file.subarray(-2), name);
  },

  async webp(colour, name, orientation = 1) {
    const file = Buffer.from(await encodeWebp(pixelsOf(colour), { lossless: 1 }));
    const chunk = (type, ...data) => {
      const body = bytesOf(...data);
      return bytesOf(type, little(body.length, 4), body, Buffer.alloc(body.length % 2));
    };
    const features = chunk("VP8X", little(0x2c, 4), little(47, 3), little(31, 3));
    const after = [chunk("EXIF", exifOf(name, orientation)), chunk("XMP ", name), chunk("C2PA", name)];
    return bytesOf(chunk("RIFF", "WEBP", features, chunk("ICCP", profileOf(name)), file.subarray(12), ...after), name);
  },
};

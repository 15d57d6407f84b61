import { readFile } from "node:fs/promises";
import decodeJpeg, { init as initJpeg } from "@jsquash/jpeg/decode.js";
import encodePng, { init as initPng } from "@jsquash/png/encode.js";
import decodeWebp, { init as initWebp } from "@jsquash/webp/decode.js";
import { packagePath } from "../files/package-path.ts";
import { cleanPng } from "./clean-png.ts";
import { type Image, ImageFault } from "./image.ts";
import { isRgbProfile } from "./reduce-profile.ts";

const readCodec = (name: string): Promise<Buffer> => readFile(packagePath(`dist/${name}.wasm`));
const quiet = { print: (): void => {}, printErr: (): void => {} };

let codecs: Promise<unknown> | undefined;

async function loadCodecs(): Promise<void> {
  await initJpeg({ ...quiet, wasmBinary: await readCodec("mozjpeg_dec") });
  await initWebp({ ...quiet, wasmBinary: await readCodec("webp_dec") });
  await initPng(await readCodec("squoosh_png_bg"));
}

/** The same pixels and colours as a PNG, which loses nothing. */
export async function convertToPng(image: Image): Promise<Image> {
  if (image.type === "image/png") return image;
  codecs ??= loadCodecs();
  await codecs;
  const { buffer } = new Uint8Array(image.bytes);
  const decoding = image.type === "image/jpeg" ? decodeJpeg(buffer, { preserveOrientation: true }) : decodeWebp(buffer);
  const pixels = await decoding.catch((): never => {
    // A decoder that gave up is left in no state to go on.
    codecs = undefined;
    throw new ImageFault("cannot be converted to match its item's other images: it is animated, CMYK or damaged");
  });
  const { profile } = image;
  return cleanPng(Buffer.from(await encodePng(pixels)), profile && isRgbProfile(profile) ? profile : undefined);
}

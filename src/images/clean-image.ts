import { cleanJpeg, JPEG_SIGNATURE } from "./clean-jpeg.ts";
import { cleanPng, PNG_SIGNATURE } from "./clean-png.ts";
import { cleanWebp } from "./clean-webp.ts";
import { damaged, type Image, ImageFault, LARGEST_IMAGE, startsWith } from "./image.ts";

/**
 * Copies only the parts of a file that are known to decide how it looks, so that no metadata of any kind, present or
 * future, reaches a rater. The pixels are not touched. The content tells the format, whatever the file is called.
 */
export function cleanImage(file: Buffer): Image {
  const image = cleanerOf(file)(file);
  const pixels = image.width * image.height;
  if (pixels === 0) throw damaged();
  if (pixels > LARGEST_IMAGE.pixels) throw new ImageFault(`has more than ${LARGEST_IMAGE.pixels / 1e6} megapixels`);
  return image;
}

function cleanerOf(file: Buffer): (file: Buffer) => Image {
  if (startsWith(file, PNG_SIGNATURE)) return cleanPng;
  if (startsWith(file, JPEG_SIGNATURE)) return cleanJpeg;
  if (startsWith(file, "RIFF") && startsWith(file.subarray(8), "WEBP")) return cleanWebp;
  throw new ImageFault("is not a PNG, JPEG or WebP image");
}

import { cleanJpeg, JPEG_SIGNATURE } from "./clean-jpeg.ts";
import { cleanPng, PNG_SIGNATURE } from "./clean-png.ts";
import { cleanWebp } from "./clean-webp.ts";
import { damaged, ImageFault, LARGEST_IMAGE, type Picture, startsWith } from "./picture.ts";

/**
 * Copies only the parts of a file that are known to decide how it looks, so that no metadata of any kind, present or
 * future, reaches a rater. The pixels are not touched. The content tells the format, whatever the file is called.
 */
export function cleanImage(file: Buffer): Picture {
  const picture = cleanerOf(file)(file);
  const pixels = picture.width * picture.height;
  if (pixels === 0) throw damaged();
  if (pixels > LARGEST_IMAGE.pixels) throw new ImageFault(`has more than ${LARGEST_IMAGE.pixels / 1e6} megapixels`);
  return picture;
}

function cleanerOf(file: Buffer): (file: Buffer) => Picture {
  if (startsWith(file, PNG_SIGNATURE)) return cleanPng;
  if (startsWith(file, JPEG_SIGNATURE)) return cleanJpeg;
  if (startsWith(file, "RIFF") && startsWith(file.subarray(8), "WEBP")) return cleanWebp;
  throw new ImageFault("is not a PNG, JPEG or WebP image");
}

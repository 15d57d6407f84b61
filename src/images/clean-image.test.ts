import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { signedImage } from "../../tests/support/image-files.ts";
import { cleanImage } from "./clean-image.ts";
import { ImageFault } from "./image.ts";

const RED = [200, 30, 30];

describe.each(Object.entries(signedImage))("a %s file", (format, make) => {
  test("is the same whoever signed it, and keeps its size and colours", async () => {
    const image = cleanImage(await make(RED, "quokka-diffusion"));
    expect(image).toMatchObject({ type: `image/${format}`, width: 48, height: 32 });
    expect(image.bytes).toEqual(cleanImage(await make(RED, "wombat")).bytes);
    expect(image.profile.toString("latin1")).toMatch(/^.{128}\0\0\0.wtpt.{8}XYZ .{16}$/s);
    expect(cleanImage(image.bytes).bytes).toEqual(image.bytes);
  });

  test("is refused wherever it is cut short", async () => {
    const { bytes } = cleanImage(await make(RED, "quokka"));
    for (let length = 0; length < bytes.length; length++) {
      expect(() => cleanImage(bytes.subarray(0, length))).toThrow(ImageFault);
    }
  });

  test("is read or refused, and nothing worse, whichever bytes are changed", async () => {
    const file = await make(RED, "quokka", 6);
    const change = fc.tuple(fc.nat(file.length - 1), fc.oneof(fc.constantFrom(0, 255), fc.nat(255)));
    const check = (changes) => {
      const changed = Buffer.from(file);
      for (const [at, byte] of changes) changed[at] = byte;
      try {
        return cleanImage(changed).width > 0;
      } catch (error) {
        return error instanceof ImageFault;
      }
    };
    fc.assert(fc.property(fc.array(change, { maxLength: 6 }), check), { seed: 1, numRuns: 3000 });
  });
});

test("an image that would fill the memory is refused from its header", async () => {
  const file = await signedImage.png(RED, "quokka");
  file.writeUInt32BE(2_000_000, 16);
  expect(() => cleanImage(file)).toThrow("has more than 50 megapixels");
});

test.each(["<svg/>", "GIF89a", ""])("%j is no image", (text) => {
  expect(() => cleanImage(Buffer.from(text))).toThrow("is not a PNG, JPEG or WebP image");
});

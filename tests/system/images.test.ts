import { afterAll, expect, test } from "vitest";
import { advance, joinAs, phone } from "../support/browser.ts";
import { signedImage } from "../support/image-files.ts";
import { createFolder } from "../support/tastetest.ts";
import { button, expectAccessible, overflowOf, setUpBlindTests } from "./set-up-blind-tests.ts";

const { serve, visit } = setUpBlindTests();
const folder = createFolder();
afterAll(folder.remove);

const TURNED = 6;

/** The size and the main colour of each picture, as the browser draws it. */
const picturesOn = (page) =>
  page.locator(".answer-image > img").evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        await image.decode();
        const context = new OffscreenCanvas(1, 1).getContext("2d");
        context.drawImage(image, 0, 0);
        const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
        return `${red > blue ? "red" : "blue"} ${image.naturalWidth}x${image.naturalHeight}`;
      }),
    ),
  );

test("images of every format are shown the right way up, enlarged and voted on", async () => {
  const formats = [
    ["png", "png"],
    ["jpeg", "jpeg"],
    ["webp", "jpeg"],
  ];
  const rows = await Promise.all(
    formats.map(async ([first, second], row) => ({
      prompt: `Draw ${row}`,
      heron: folder.write(`heron-${row}`, await signedImage[first]([200, 30, 30], "heron")),
      finch: folder.write(`finch-${row}`, await signedImage[second]([30, 30, 200], "finch", TURNED)),
    })),
  );
  const server = await serve(rows, "--images", folder.path);
  const page = await joinAs(await visit(server.inviteUrl, phone), "Rater 1");

  await button(page, "Enlarge answer A").click();
  await page.getByRole("dialog").getByRole("img").click();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  expect(await overflowOf(page)).toBe(0);

  for (const _ of rows) {
    const pictures = await picturesOn(page);
    expect(pictures.toSorted()).toEqual(["blue 32x48", "red 48x32"]);
    expect(await page.content()).not.toMatch(/heron|finch/);
    await advance(page, () => page.locator(".answer-image > img").nth(pictures.indexOf("red 48x32")).tap());
  }
  expect(await server.summary()).toMatchObject({ votes: 3, models: [{ name: "heron", firsts: 3 }, { firsts: 0 }] });
});

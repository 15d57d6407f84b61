import { mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { openStore } from "../../src/store/store.ts";
import { createApi } from "../support/api.ts";
import { signedImage } from "../support/image-files.ts";
import { createFolder } from "../support/tastetest.ts";

const [RED, BLUE] = [
  [200, 30, 30],
  [30, 30, 200],
];
const BLIND = ["blind", "pictures.csv", "--images", "out"];

let folder;
beforeEach(async () => {
  folder = createFolder();
  mkdirSync(join(folder.path, "out/quokka"), { recursive: true });
  folder.write("out/quokka/1.png", await signedImage.png(RED, "quokka"));
  folder.write("out/wombat-1.jpg", await signedImage.jpeg(BLUE, "wombat"));
});
afterEach(() => folder.remove());

const writeTable = (...rows) =>
  folder.write("pictures.csv", ["prompt,quokka,wombat", ...rows.map((row, at) => `Draw ${at + 1},${row}`)].join("\n"));
const get = (server, path, token) => fetch(server.url + path, { headers: { authorization: `Bearer ${token}` } });

async function countImages() {
  const store = await openStore(folder.store);
  const images = await store.db.selectFrom("images").select("hash").execute();
  await store.close();
  return images.length;
}

test("neither path, address, format nor metadata tells a rater the model, and the folder may go", async () => {
  writeTable("quokka\\1.png, wombat-1.jpg");
  const server = await folder.serve(BLIND);
  rmSync(join(folder.path, "out"), { recursive: true });
  const api = createApi(server);
  const [rater, other] = [await api.join(), await api.join()];
  const ballot = await rater.next();
  expect(ballot.answers).toEqual(
    [1, 2].map((place) => ({
      id: `${ballot.id}-${place}`,
      text: "",
      image: `/api/ballots/${ballot.id}/images/${place}`,
    })),
  );
  for (const { image } of ballot.answers) {
    const reply = await get(server, image, rater.token);
    expect(reply.headers.get("content-type")).toBe("image/png");
    expect(JSON.stringify([...reply.headers]) + (await reply.text())).not.toMatch(/quokka|wombat/);
    expect((await get(server, image, other.token)).status).toBe(404);
  }
  expect((await get(server, `/api/ballots/${ballot.id}/images/3`, rater.token)).status).toBe(404);
});

test("without the flag a path is text", async () => {
  writeTable("a.png,b.png");
  const ballot = await (await createApi(await folder.serve(["blind", "pictures.csv"])).join()).next();
  expect(ballot.answers.map(({ text, image }) => [text, image]).sort()).toEqual([
    ["a.png", undefined],
    ["b.png", undefined],
  ]);
});

test("every path that is missing or leaves the folder is reported, and nothing is stored", async () => {
  folder.write("private.png", await signedImage.png(BLUE, "private"));
  symlinkSync("../private.png", join(folder.path, "out/link.png"));
  writeTable("quokka/1.png,gone.png", "../private.png,link.png", `${join(folder.path, "private.png")},quokka`);
  const { status, stderr } = await folder.run(BLIND);
  expect(status).toBe(2);
  expect(stderr).toContain("5 images cannot be read from out");
  expect(stderr).toContain('Item 1, wombat: "gone.png" is missing.');
  expect(stderr.match(/leads out of the folder/g)).toHaveLength(3);
  expect(stderr).toContain('"quokka" is not a file');

  folder.write("out/error.png", "<html>Rate limit exceeded</html>");
  writeTable("quokka/1.png,wombat-1.jpg", "quokka/1.png,error.png");
  expect((await folder.run(BLIND)).stderr).toContain('Item 2, wombat: "error.png" is not a PNG, JPEG or WebP image');
  expect((await folder.run(["list", "--json"])).stdout).not.toContain("pictures");
  expect(await countImages()).toBe(0);
});

test("a name is found however its accents are stored, and one picture twice is a tie", async () => {
  folder.write("out/パンダ.png".normalize("NFD"), await signedImage.png(RED, "wombat"));
  writeTable("quokka/1.png,パンダ.png", "quokka/1.png,");
  const server = await folder.serve(BLIND);
  expect(server.stderr()).toContain("Counted as ties, with no vote: 1 item");
  const { answers } = await (await createApi(server).join()).next();
  expect(answers.filter(({ image }) => image)).toHaveLength(1);
});

test("an image with votes cannot change, its paths never become text, and it goes with its dataset", async () => {
  writeTable("quokka/1.png,wombat-1.jpg");
  const server = await folder.serve(BLIND);
  const rater = await createApi(server).join();
  const ballot = await rater.next();
  await rater.vote(ballot, { ranks: Object.fromEntries(ballot.answers.map(({ id }) => [id, 1])) });
  await server.stop();

  expect((await folder.run(["blind", "pictures.csv"])).stderr).toContain("Add --images");
  folder.write("out/quokka/1.png", await signedImage.png([0, 0, 0], "quokka"));
  expect((await folder.run(BLIND)).stderr).toContain('the image of "quokka" has changed in item 1, which has votes');
  expect(await countImages()).toBe(2);
  await folder.run(["delete", "pictures", "--yes"]);
  expect(await countImages()).toBe(0);
});

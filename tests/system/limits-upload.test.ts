import { parquetWriteBuffer } from "hyparquet-writer";
import { test } from "vitest";
import { csvOf } from "../support/api.ts";
import { createCappedFolder } from "../support/capped-folder.ts";
import { createOwnerApi } from "../support/owner-api.ts";

const parquetOf = (data) => parquetWriteBuffer({ columnData: [{ name: "prompt", data }] });

/** Has the process that decodes Parquet wait until the server has gone, as if it hung. */
const HANG = `data:text/javascript,${encodeURIComponent(
  'if (process.argv[1]?.endsWith("parquet-process.js")) await new Promise(() => process.on("disconnect", process.exit))',
)}`;

function heavyFiles() {
  const unpacksTo390MB = parquetOf(Array(390).fill("x".repeat(1_000_000)));
  const files = Array.from({ length: 8 }, (_, index) => [`${index}.parquet`, unpacksTo390MB]);
  // This one is never reached. Its size buys the time that a busy machine needs to fill the memory.
  return { ...Object.fromEntries(files), "last.csv": Buffer.alloc(70_000_000) };
}

test.concurrent.for([
  ["memory", heavyFiles, {}, 413, "2 GB of memory"],
  ["time", () => ({ "t.parquet": parquetOf(["q"]) }), { NODE_OPTIONS: `--import=${HANG}` }, 400, "20 seconds"],
])("an upload is refused for the %s that it takes, and the server goes on", async (row, { expect, onTestFinished }) => {
  const [, makeFiles, env, status, message] = row;
  const folder = createCappedFolder(40, 5);
  onTestFinished(folder.remove);
  const owner = createOwnerApi(await folder.serve(["serve"], env));
  expect(await owner.upload("/api/previews", makeFiles())).toMatchObject({
    status,
    body: { error: { message: expect.stringContaining(message) } },
  });
  expect((await owner.upload("/api/previews", { "t.csv": csvOf(1, ["x", "y"]) })).status).toBe(200);
});

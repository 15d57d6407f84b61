import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
import { readOnThread } from "./upload-thread.ts";

afterEach(() => vi.useRealTimers());

/** With this byte lost, the Parquet parser never returns. */
function damagedUpload() {
  const bytes = new Uint8Array(readFileSync(new URL("../../files/fixtures/nested.parquet", import.meta.url)));
  bytes[47] = 0;
  return { files: [{ name: "damaged.parquet", bytes }], options: {} };
}

test("a file that hangs its parser is stopped, and called damaged", async () => {
  const { setTimeout: realTimeout } = globalThis;
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const reading = readOnThread("preview", damagedUpload(), new AbortController().signal);
  await new Promise((resolve) => realTimeout(resolve, 1000));
  vi.runAllTimers();
  await expect(reading).rejects.toThrow("damaged.parquet: reading did not end in 20 seconds");
});

import { afterEach, expect, test, vi } from "vitest";
import { TastetestError } from "../errors.ts";
import { createThread } from "./create-thread.ts";

const request = (prediction) =>
  Buffer.from(JSON.stringify({ exactMatchInput: { metricSpec: {}, instances: [{ prediction, reference: "a" }] } }));
const scoreIn = ({ json }) => JSON.parse(json).exactMatchResults.exactMatchMetricValues[0].score;

afterEach(() => vi.useRealTimers());

test("stopping fails the jobs under way, and later ones get a new thread and their own results", async () => {
  const thread = createThread("vertex-worker.js");
  const cutShort = expect(thread.run("readRequest", request("a"))).rejects.toBe("enough");
  thread.stop("enough");
  const later = await Promise.all(["b", "a"].map((text) => thread.run("readRequest", request(text))));
  expect(later.map(scoreIn)).toEqual([0, 1]);
  await cutShort;
  await thread.stop();
});

test("a refusal keeps its class and its code, and any other fault its message", async () => {
  const workerData = { files: [{ name: "empty.csv", bytes: Buffer.from(" ") }], options: {} };
  const thread = createThread("upload-worker.js", { workerData });
  const refusal = await thread.run("table").catch((error) => error);
  expect(refusal).toBeInstanceOf(TastetestError);
  expect(refusal.code).toBe("bad_input");
  await expect(thread.run("unknown")).rejects.toThrow("is not a function");
  await thread.stop();
});

test("a thread that cannot start fails its job", async () => {
  await expect(createThread("absent.js").run("anything")).rejects.toThrow("absent.js");
});

test("an idle thread ends", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const started = new Promise((resolve) => process.once("worker", resolve));
  await createThread("vertex-worker.js").run("readRequest", request("a"));
  const worker = await started;
  vi.runAllTimers();
  await new Promise((resolve) => worker.once("exit", resolve));
  expect(worker.threadId).toBe(-1);
});

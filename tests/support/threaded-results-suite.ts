import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { createResults } from "../../src/blind/results.ts";
import { createThreadedResults } from "../../src/blind/threaded-results.ts";
import { createBlindTest, numberedTable, preferring } from "./blind-test.ts";

const refuse = () => {
  throw new Error("The server's own thread used the store.");
};
const untouchable = { db: new Proxy({}, { get: refuse }), write: refuse, snapshot: refuse };

/** The same tests for each database. */
export function testThreadedResults(createDatabase) {
  let blind;
  let results;
  afterEach(async () => {
    await results.close();
    await blind.remove();
  });

  /** Large by its number of items, which is quicker to make than as many votes. */
  async function startLarge() {
    blind = await createBlindTest(numberedTable(20_001, [..."abcde"]), { raters: 1 }, createDatabase());
    const rater = await blind.join();
    await rater.rate(60, (ballot) => ({ ...preferring(..."abcde")(ballot), note: "dull" }));
    results = createThreadedResults(untouchable, blind.location);
    return blind.dataset();
  }

  test("a large dataset is read, tallied, given its verdict and deleted away from the server's thread", async () => {
    const dataset = await startLarge();
    const summary = await results.summarize(dataset);
    expect(summary.verdict).toMatchObject({ status: "winner", leader: "a" });
    expect(JSON.parse((await blind.dataset()).verdict)).toMatchObject({ status: "winner", votes: 60 });

    const plain = createResults(blind.services.store);
    const inputs = {
      summarize: undefined,
      diagnose: summary,
      findMatches: { words: { pattern: /dull/, inItems: [100] } },
      reviewItems: { positions: [0, 100], blindKey: "key" },
    };
    for (const [job, input] of Object.entries(inputs)) {
      expect(await results[job](dataset, input), job).toEqual(await plain[job](dataset, input));
    }

    const cutShort = expect(results.summarize(dataset)).rejects.toThrow("The server stopped");
    await results.close();
    await cutShort;
    // A tally that was waiting its turn must not start a new thread, which would keep the process alive.
    await expect(results.summarize(dataset)).rejects.toThrow("The server stopped");

    results = createThreadedResults(untouchable, blind.location);
    await results.delete(dataset);
    await expect(results.summarize(dataset)).rejects.toMatchObject({ name: "TastetestError", code: "not_found" });
  });

  test("a small dataset starts no thread", async () => {
    blind = await createBlindTest(numberedTable(100), {}, createDatabase());
    await (await blind.join()).rate(5);
    const onThread = vi.fn();
    process.on("worker", onThread);
    onTestFinished(() => process.off("worker", onThread));
    results = createThreadedResults(blind.services.store, blind.location);
    const dataset = await blind.dataset();
    const summary = await results.summarize(dataset);
    expect(summary.votes).toBe(5);
    expect((await results.diagnose(dataset, summary)).diagnostics.raters.each).toHaveLength(1);
    expect(onThread).not.toHaveBeenCalled();
  });
}

import { expect, onTestFinished, test } from "vitest";
import { createBlindTest, numberedTable, preferring } from "../../tests/support/blind-test.ts";
import { updateDataset } from "./datasets.ts";
import { insertVote, readVotes } from "./votes.ts";

test("a vote that had no ballot has no time, and the later ones keep theirs", async () => {
  const blind = await createBlindTest(numberedTable(3));
  onTestFinished(blind.remove);
  const { store } = blind.services;
  const { id: datasetId } = await blind.dataset();
  const [, rater] = [await blind.join("In Argilla"), await blind.join("Here")];
  const pulled = { datasetId, position: 0, item: 0, rater: 0, places: "[[0,1],[1,2]]", note: null, replaces: null };
  await store.write(async (db) => {
    await insertVote(db, { ...pulled, seconds: null, createdAt: blind.clock.now });
    await updateDataset(db, datasetId, { voteCount: 1 });
  });
  const ballot = await rater.next();
  blind.clock.now += 7250;
  await rater.vote(ballot, preferring("a"));
  expect(await readVotes(store.db, await blind.dataset(), ["seconds"])).toEqual({ seconds: [null, 7.25] });
});

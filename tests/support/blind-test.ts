import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { randomLcg } from "d3-random";
import { importTable } from "../../src/blind/import-table.ts";
import { castVote, nextBallot, skipBallot } from "../../src/blind/rating.ts";
import { changeSettings } from "../../src/blind/settings.ts";
import { summarizeDataset } from "../../src/blind/summarize-dataset.ts";
import { addRater, findToken } from "../../src/blind/tokens.ts";
import { requireDataset } from "../../src/store/datasets.ts";
import { readItems } from "../../src/store/items.ts";
import { openStore } from "../../src/store/store.ts";
import { databaseUnderTest } from "./postgres.ts";

/** Item N has the prompt "qN", and model M answers it with "M/N". */
export function numberedTable(count, models = ["a", "b"], change = (item) => item) {
  const items = Array.from({ length: count }, (_, index) => {
    const answers = Object.fromEntries(models.map((model) => [model, `${model}/${index + 1}`]));
    return change({ id: String(index + 1), prompt: `q${index + 1}`, references: [], answers }, index);
  });
  return { models, items, stableIds: true, files: [], warnings: [] };
}

export const modelOf = (answer) => answer.text.split("/")[0];

/** A vote that ranks the models in this order, and ties any others last. */
export const preferring =
  (...order) =>
  (ballot) => {
    const rankOf = (answer) => order.indexOf(modelOf(answer)) + 1 || order.length + 1;
    return { ranks: Object.fromEntries(ballot.answers.map((answer) => [answer.id, rankOf(answer)])) };
  };

/** A blind test on a real database, with a clock that the caller moves and seeded shuffles. */
export async function createBlindTest(table, settings = {}, databaseUrl = databaseUnderTest()) {
  const folder = mkdtempSync(join(tmpdir(), "tastetest-"));
  const location = databaseUrl || join(folder, "test.db");
  const store = await openStore(location);
  const clock = { now: 1_800_000_000_000 };
  const services = { store, now: () => clock.now, random: randomLcg(1) };
  const name = { workspace: "default", name: "test" };
  const imported = await importTable(services, table, { ...name, ...settings });
  const { id } = imported.dataset;
  const dataset = () => requireDataset(store.db, name);

  return {
    location,
    services,
    clock,
    imported,
    dataset,
    reimport: (again, options = {}) => importTable(services, again, { ...name, ...options }),
    set: (changes) => changeSettings(services, id, changes),
    summary: async () => summarizeDataset(services, await dataset()),
    /** In the order of the shuffle. */
    items: async () => (await readItems(store.db, await dataset())).map(({ item }) => item),
    async join(raterName = "Rater") {
      const key = await findToken(store.db, await addRater(services, id, raterName));
      const rater = {
        key,
        next: () => nextBallot(services, key),
        vote: (ballot, vote) => castVote(services, key, ballot.id, typeof vote === "function" ? vote(ballot) : vote),
        skip: (ballot) => skipBallot(services, key, ballot.id),
        /** Votes on up to `count` ballots, and gives them. */
        async rate(count, choose = preferring("a")) {
          const ballots = [];
          while (ballots.length < count) {
            const ballot = await rater.next();
            if (!ballot) break;
            await rater.vote(ballot, choose(ballot, ballots.length));
            ballots.push(ballot);
          }
          return ballots;
        },
      };
      return rater;
    },
    async remove() {
      await store.close();
      rmSync(folder, { recursive: true });
    },
  };
}

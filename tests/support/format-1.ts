import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./tastetest.ts";

export const FORMAT_1 = {
  database: join(root, "tests/fixtures/format-1.db"),
  answers: join(root, "tests/fixtures/format-1.json"),
};

export const readAnswers = () => JSON.parse(readFileSync(FORMAT_1.answers, "utf8"));

/** Opening a database may change it, so tests work on a copy. Gives its path. */
export function copyFixture(folder, name = "format-1.db") {
  copyFileSync(FORMAT_1.database, join(folder.path, name));
  return join(folder.path, name);
}

/** What the commands make of the fixture's datasets, as far as no later version may differ. */
export async function askAbout(folder) {
  const ask = async (...args) => JSON.parse((await folder.run([...args, "--json"])).stdout);
  const [datasets, votes] = await Promise.all([ask("list"), ask("export", "jokes")]);
  return {
    datasets: datasets.map(({ workspace, name, items, models, votes, verdict }) =>
      [workspace, name, items, ...models, votes, verdict.status, verdict.leader].join(" "),
    ),
    votes: votes.map(({ item, rater, model, rank, note }) => [item, rater, model, rank, note].join(" ").trim()),
  };
}

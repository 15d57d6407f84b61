import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createApi } from "../support/api.ts";
import { signedImage } from "../support/image-files.ts";
import { root } from "../support/tastetest.ts";

const rows = (count, row) => Array.from({ length: count }, (_, at) => row(at + 1));
const csv = (header, count, row) => `${[header, ...rows(count, row)].join("\n")}\n`;
const jsonl = (count, row) => `${rows(count, (id) => JSON.stringify({ id, ...row(id) })).join("\n")}\n`;

const right = (id) => `There are ${id} red cats on the mat.`;
const wrong = (id) => `${id} dogs.`;
const call = (id) => [{ name: "count", arguments: { up_to: id } }];
const answers = csv("question,context,reference,new,old", 3, (id) =>
  [`Question ${id}?`, `Cats: ${id}`, right(id), right(id), wrong(id)].join(),
);
const votes = csv("item,rater,left,right,winner", 3, (id) => `${id},Aiko,new,old,left`);
/** Enough for the gates in the docs to pass. */
const GATED = 16;

/** The files that the examples name. */
const FILES = {
  "answers.csv": answers,
  "jokes.csv": answers,
  "prompts.csv": csv("id,question,reference", 3, (id) => `${id},Question ${id}?,${right(id)}`),
  "references.jsonl": jsonl(GATED, (id) => ({ input: `Question ${id}?`, reference: right(id) })),
  "new.jsonl": jsonl(GATED, (id) => ({ output: right(id) })),
  "old.jsonl": jsonl(GATED, (id) => ({ output: wrong(id) })),
  "runs/1/out.jsonl": jsonl(3, (id) => ({ output: wrong(id) })),
  "runs/2/out.jsonl": jsonl(3, (id) => ({ output: right(id) })),
  "calls.jsonl": jsonl(3, (id) => ({ question: `Count to ${id}`, reference: call(id), a: call(id), b: call(1) })),
  "pictures.csv": "prompt,flux,sdxl\nA fox,a.png,b.png\n",
  "votes.csv": votes,
  "people.csv": votes,
  "judge.csv": votes,
  "v1.txt": "Be thorough.",
  "v2.txt": "Be brief.",
};

/**
 * Fills a folder with what the examples take for granted: the files above, the datasets `answers`, `jokes` and
 * `team/jokes`, a rater and a backup. Gives the invite links by dataset.
 */
export async function fillFolder(folder, env) {
  for (const path of ["runs/1", "runs/2", "outputs", "node_modules"]) {
    mkdirSync(join(folder.path, path), { recursive: true });
  }
  for (const [name, content] of Object.entries(FILES)) folder.write(name, content);
  folder.write("outputs/a.png", await signedImage.png([255, 0, 0], "a"));
  folder.write("outputs/b.png", await signedImage.png([0, 0, 255], "b"));
  cpSync(join(root, "examples"), join(folder.path, "examples"), { recursive: true });
  symlinkSync(root, join(folder.path, "node_modules/tastetest"));

  const links = {};
  for (const name of ["answers", "jokes"]) {
    const server = await folder.serve(["blind", `${name}.csv`]);
    const rater = await createApi(server).join("Aiko");
    await rater.rate(2, (ballot) => ({ ranks: Object.fromEntries(ballot.answers.map(({ id }, at) => [id, at + 1])) }));
    links[name] = server.inviteUrl;
    await server.stop();
  }
  for (const line of ["argilla push answers.csv --name jokes", "argilla pull team jokes", "backup monday.db"]) {
    const { status, stderr } = await folder.run(line.split(" "), env);
    if (status !== 0) throw new Error(`tastetest ${line}: ${stderr}`);
  }
  return links;
}

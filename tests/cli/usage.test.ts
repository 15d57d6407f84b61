import { afterAll, expect, test } from "vitest";
import { helpTexts } from "../support/help-texts.ts";
import { createFolder } from "../support/tastetest.ts";

const commands = helpTexts();
const folder = createFolder();
afterAll(() => folder.remove());

test.each(commands)("$path --help has an example of that command", ({ path, help }) => {
  expect(help).toMatch(new RegExp(`\\nExamples?:\\n  ${path}\\b`));
});

test("every command that does something takes --json", () => {
  const lacking = commands.filter(({ command, help }) => command.commands.length === 0 && !help.includes("--json"));
  expect(lacking.map(({ path }) => path)).toEqual([]);
});

test("a flag takes the same kind of value in every command", () => {
  const values = new Map();
  for (const { long, flags } of commands.flatMap(({ command }) => command.options)) {
    values.set(long, new Set(values.get(long)).add(flags.replace("[name=]", "")));
  }
  expect([...values.values()].filter((forms) => forms.size > 1)).toEqual([]);
});

test.each([
  [["answers.csv"], /^Error: unknown command 'answers.csv'.*tastetest eval answers.csv/s],
  [["blind", "answers.csv", "--slack"], /^Error: unknown option.*--slack-channel model-tests/s],
  [["argilla", "pull"], /^Error: missing required argument.*tastetest argilla pull team jokes/s],
  [["export", "jokes", "--out", "a.csv", "--out", "b.csv"], /takes only one/],
  [["eval", "answers.csv", "--judge", "ollama:a", "--judge", "ollama:b"], /takes only one/],
  [["eval", "absent.csv", "--max-cost", "1", "--no-cache"], /^Warning: --max-cost and --no-cache do nothing without/],
])("%j is told what is wrong", async (args, message) => {
  expect(await folder.run(args)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

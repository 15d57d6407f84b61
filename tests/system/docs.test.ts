import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { helpTexts } from "../support/help-texts.ts";
import { startPostgres } from "../support/postgres.ts";
import { startStandInArgilla } from "../support/stand-in-argilla.ts";
import { taggedIn } from "../support/stand-in-judge.ts";
import { startStandInModel } from "../support/stand-in-model.ts";
import { startSlack, until } from "../support/stand-in-slack.ts";
import { createFolder, root } from "../support/tastetest.ts";
import { commands, pages, programs } from "./docs-examples.ts";
import { fillFolder } from "./docs-files.ts";

vi.setConfig({ maxConcurrency: 3, hookTimeout: 180_000 });

/** Every example that is not run here, and why. */
const NOT_RUN = {
  "docker compose exec tastetest tastetest backup monday.db && docker compose cp tastetest:/data/monday.db .":
    "It needs Docker, and an image from a registry",
  "npm start --silent -- …": "It stands for any command; tests/cli/commands.test.ts runs one",
  "docs/vertex.md js": "It needs Google's client; tests/peers/vertex-clients.test.ts runs it",
  "docs/vertex.md python": "It needs Google's clients; tests/peers/vertex-clients.test.ts runs it",
};

/** What is changed before a line is run. */
const CHANGES = [
  // Nothing listens beyond loopback, or on a port that may be taken.
  ["0.0.0.0", "127.0.0.1"],
  [/^(tastetest|npm start --) (blind|serve)\b.*/, "$& --port 0"],
  // The stand-ins speak OpenAI's protocol, and have their own channels.
  [/anthropic:\S+|PROVIDER:MODEL/, "openai:gpt-4.1"],
  ["model-tests", "general"],
  // There is no terminal to ask in.
  [/^tastetest (delete|forget)\b.*/, "$& --yes"],
  // npm would build the checkout again under the other tests.
  [/^npm start( --)?/, () => `node '${join(root, "scripts/start.js")}'`],
  // What the reader is to fill in.
  ["DATASET", "jokes"],
  ["--revoke NAME", "--revoke Aiko"],
  ["--rater NAME", "--rater Ben"],
  ["backup FILE", "backup tuesday.db"],
  [/answers --revoke LINK/, () => `answers --revoke '${links.answers}'`],
  [/jokes --revoke LINK/, () => `jokes --revoke '${links.jokes}'`],
  ["eval --tokenizer", "eval answers.csv --tokenizer"],
];

const SERVES = /(^tastetest|^npm start --) (blind|serve|worker)\b(?!.*--dry-run)/;
/** Prose names a command without what it needs, as in "use `tastetest blind`". Its help shows that it exists. */
const NAMES_ALONE = helpTexts()
  .filter(({ command }) => command.registeredArguments.length + command.commands.length > 0)
  .map(({ path }) => path);

const template = createFolder("");
const scratch = mkdtempSync(join(tmpdir(), "tastetest-docs-"));
const running = new Set();
let model, slack, argilla, postgres, links;

/** It prefers the longer answer, and gives the one score that is on every scale. */
function reply(seen) {
  const [a, b] = ["answer_a", "answer_b"].map((tag) => taggedIn(seen, tag)?.length);
  return JSON.stringify({
    explanation: "By length.",
    ...(a === undefined ? { score: 1 } : { choice: a > b ? "A" : "B" }),
  });
}

beforeAll(async () => {
  [model, slack, argilla] = await Promise.all([startStandInModel({ reply }), startSlack(), startStandInArgilla()]);
  [links, postgres] = await Promise.all([fillFolder(template, argilla.env), startPostgres()]);
  const launcher = `#!/bin/sh\nexec '${process.execPath}' '${join(root, "dist/cli.js")}' "$@"\n`;
  writeFileSync(join(scratch, "tastetest"), launcher, { mode: 0o755 });
});

afterAll(async () => {
  for (const child of running) child.kill("SIGKILL");
  await Promise.all([model?.close(), slack?.stop(), argilla?.stop(), postgres?.remove(), template.remove()]);
  rmSync(scratch, { recursive: true });
  expect(slack.faults).toEqual([]);
});

function copyOfTemplate() {
  const folder = mkdtempSync(join(scratch, "folder-"));
  cpSync(template.path, folder, { recursive: true });
  return folder;
}

/** Gives the line to a shell, with nothing of this machine's environment. */
function start(line, folder, env = {}) {
  const log = join(folder, "addresses.log");
  writeFileSync(log, "");
  const child = spawn("/bin/sh", ["-c", `exec ${line}`], {
    cwd: folder,
    stdio: ["ignore", "pipe", "pipe"],
    env: {
      PATH: `${scratch}:${dirname(process.execPath)}`,
      NODE_OPTIONS: `--import=${new URL("docs-loopback.js", import.meta.url)}`,
      ADDRESS_LOG: log,
      OPENAI_API_KEY: "stand-in",
      OPENAI_BASE_URL: model.url,
      OLLAMA_HOST: model.url,
      ...argilla.env,
      ...(line.includes("--slack") && slack.env),
      ...env,
    },
  });
  running.add(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", (text) => (output += text));
  const closed = once(child, "close").finally(() => running.delete(child));

  async function succeeds() {
    const [status] = await closed;
    const addresses = readFileSync(log, "utf8");
    expect(addresses).toMatch(/^(\w+ 127\.0\.0\.1\n)*$/);
    expect(status, output).toBe(0);
    expect(output).not.toMatch(/^Error:|nothing without --judge/m);
    return { output, addresses };
  }
  async function prints(text) {
    await until(() => output.includes(text) || !running.has(child), `"${text}"`);
    expect(output).toContain(text);
  }
  return { succeeds, prints, stop: () => child.kill("SIGTERM") };
}

async function runExample({ line, needsPostgres }, folder = copyOfTemplate()) {
  if (NAMES_ALONE.includes(line)) return start(`${line} --help`, folder).succeeds();
  const env = needsPostgres ? { TASTETEST_DATABASE_URL: postgres.createDatabase() } : {};
  if (line.includes("backup monday.db")) rmSync(join(folder, "monday.db"));
  if (line.endsWith("restore monday.db")) env.TASTETEST_HOME = "empty";
  const worker = line.includes("--workers") && start("tastetest worker", copyOfTemplate(), env);

  const changed = CHANGES.reduce((text, [from, to]) => text.replace(from, to), line);
  const example = start(changed, folder, env);
  if (SERVES.test(line)) {
    await example.prints("Ctrl-C");
    if (/ blind .*--judge/.test(line)) await example.prints("The judge, apart from the people");
    example.stop();
  }
  const result = await example.succeeds();
  if (SERVES.test(line)) expect(result.addresses).toContain(line.includes(" worker") ? "connect" : "listen");
  if (worker) {
    worker.stop();
    await worker.succeeds();
  }
  return result;
}

const nameOf = ({ line, page, language }) => line ?? `${page} ${language}`;
const toRun = (examples) => examples.filter((example) => !(nameOf(example) in NOT_RUN));

test("every example that is excused is still in the docs", () => {
  expect([...commands, ...programs].map(nameOf)).toEqual(expect.arrayContaining(Object.keys(NOT_RUN)));
});

describe.concurrent("commands", () => {
  for (const example of toRun(commands)) {
    test(`${example.page}: ${example.line}`, async () => {
      expect(example.line, "Run it, or list it in NOT_RUN").toMatch(/^(tastetest|npm start)\b/);
      await runExample(example);
    });
  }
});

describe.concurrent("the library", () => {
  const PREAMBLE = 'import { evaluate, readTable } from "tastetest";\nconst table = await readTable("answers.csv");\n';
  for (const { page, language, block } of toRun(programs)) {
    test(`${page}: ${block.trim().split("\n").at(-1)}`, async () => {
      expect(language, "Run it, or list it in NOT_RUN").toBe("ts");
      // A number in a comment is what its line gives, and "…" says that more digits follow.
      const checked = block.replace(
        /^(.+); \/\/ ([\d.]+)(…?).*$/gm,
        (_, call, number, more) => `assert.match(String(${call}), /^${number}${more ? "" : "$"}/);`,
      );
      const folder = copyOfTemplate();
      const script = `import assert from "node:assert";\n${block.startsWith("import") ? "" : PREAMBLE}${checked}`;
      writeFileSync(join(folder, "example.mjs"), script);
      await start("node example.mjs", folder).succeeds();
    });
  }
});

test("with only the CI recipe's cache kept, its next run calls no model", async () => {
  const { content } = pages.find(({ page }) => page === "docs/ci.md").tokens.find(({ info }) => info === "yaml");
  const [restored, saved] = parse(content).jobs.quality.steps.filter(({ uses }) => uses?.includes("/cache/"));
  const example = commands.find(({ page, line }) => page === "docs/ci.md" && line.includes("--judge"));
  const [first, next] = [copyOfTemplate(), copyOfTemplate()];
  for (const folder of [first, next]) rmSync(join(folder, ".tastetest"), { recursive: true });
  expect((await runExample(example, first)).addresses).toContain("connect");
  cpSync(join(first, saved.with.path), join(next, restored.with.path), { recursive: true });
  expect((await runExample(example, next)).addresses).toBe("");
});

test("every link between the pages leads to a file and a heading that exist, and the READMEs list every page", () => {
  const anchorOf = (title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
  const headings = pages.flatMap(({ page, tokens }) =>
    tokens.flatMap(({ type }, at) => (type === "heading_open" ? `${page}#${anchorOf(tokens[at + 1].content)}` : [])),
  );
  const targetsOf = ({ page, tokens }) =>
    tokens
      .flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? [])
      .filter((link) => !link.startsWith("http"))
      .map((link) => (link.startsWith("#") ? page + link : join(dirname(page), link)));
  const exists = (target) => (target.includes("#") ? headings.includes(target) : existsSync(join(root, target)));
  expect(pages.flatMap(targetsOf).filter((target) => !exists(target))).toEqual([]);
  const manual = pages.map(({ page }) => page).filter((page) => page.startsWith("docs/"));
  for (const readme of pages.slice(0, 2)) expect(targetsOf(readme)).toEqual(expect.arrayContaining(manual));
});

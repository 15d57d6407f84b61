import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { csvOf } from "../support/api.ts";
import { advance, joinAs } from "../support/browser.ts";
import { startSlack } from "../support/stand-in-slack.ts";
import { createFolder, root } from "../support/tastetest.ts";
import { see, setUpBlindTests } from "./set-up-blind-tests.ts";

const NODES = [20, 24];
const LARGEST_INSTALL = 40_000_000;

const { visit } = setUpBlindTests();
const outside = createFolder();
const place = (...path) => join(outside.path, ...path);
const tool = (name) => join(root, "node_modules/.bin", name);

function pathWithNode(major) {
  const bin = join(root, `tests/.nodes/${major}/bin`);
  if (!existsSync(bin)) throw new Error(`Node ${major} is not installed for the tests. Run: npm run setup:nodes`);
  return bin + delimiter + process.env.PATH;
}

/** As from a stranger's shell, with none of the settings that `npm run` hands down. */
function run(command, args, cwd, major = NODES[0]) {
  const env = Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_(registry|cache))|NODE_ENV$)/.test(name),
  );
  return promisify(execFile)(command, args, { cwd, env: { ...Object.fromEntries(env), PATH: pathWithNode(major) } });
}

async function install(project, major, ...args) {
  mkdirSync(place(project));
  writeFileSync(place(project, "package.json"), '{ "type": "module" }');
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...args], place(project), major);
}

let tarball;
beforeAll(async () => {
  const pack = async () => {
    const { stdout } = await run("npm", ["pack", "--ignore-scripts", "--pack-destination", outside.path], root, 24);
    tarball = place(stdout.trim().split("\n").at(-1));
    await install("local", 20, tarball);
    await install("global", 24, "--global", "--prefix", place("global"), tarball);
  };
  await Promise.all([pack(), install("git", 20, `git+${pathToFileURL(root)}`)]);
}, 300_000);
afterAll(outside.remove);

describe.each([
  ["the tarball", "local/node_modules/.bin"],
  ["the tarball, with -g", "global/bin"],
  ["a git URL", "git/node_modules/.bin"],
])("installed from %s", (_, bin) => {
  test.each(NODES)("a blind test, a Slack chart, eval and its report work on Node %i", async (major) => {
    const folder = createFolder("", [place(bin, "tastetest")]);
    const slack = await startSlack();
    onTestFinished(() => Promise.all([folder.remove(), slack.stop()]));
    const { SLACK_API_URL, SLACK_BOT_TOKEN } = slack.env;
    const env = { PATH: pathWithNode(major), SLACK_API_URL, SLACK_BOT_TOKEN };

    const server = await folder.serve(["blind", folder.write("jokes.csv", csvOf(2, ["heron", "鶴"]))], env);
    const page = await joinAs(await visit(server.inviteUrl), "Rater 1");
    await advance(page, () => page.keyboard.press("a"));
    await see(await visit(server.resultsUrl), "heron");

    expect(await folder.run(["summary", "jokes", "--slack-channel", "jokes"], env)).toMatchObject({ status: 0 });
    expect([slack.faults, slack.files[0].bytes.toString("latin1", 1, 4)]).toEqual([[], "PNG"]);

    folder.write("scored.csv", "prompt,reference,heron\nHi,Good morning to you,Good morning to you\n");
    const { stdout } = await folder.run(["eval", "scored.csv", "--json", "--out", "report.html"], env);
    expect(JSON.parse(stdout).metrics.bleu.models.heron.mean).toBe(1);
    await see(await visit(pathToFileURL(join(folder.path, "report.html")).href), "heron");
  });
});

test("the install is small, runs no script and holds the notices", () => {
  const modules = place("local/node_modules");
  const files = readdirSync(modules, { recursive: true }).map((path) => statSync(join(modules, path)));
  expect(files.reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0)).toBeLessThan(LARGEST_INSTALL);
  const { packages } = JSON.parse(readFileSync(place("local/package-lock.json"), "utf8"));
  expect(Object.keys(packages).filter((name) => packages[name].hasInstallScript)).toEqual([]);
  const notices = (folder) => readFileSync(join(modules, "tastetest", folder, "NOTICES.md"), "utf8");
  expect(notices("dist")).toMatch(/## @resvg\/resvg-wasm .*\n\nMPL-2.0/);
  expect(notices("dist/web")).toContain("SIL OPEN FONT LICENSE");
});

test("publint and Are the Types Wrong pass the tarball", async () => {
  expect((await run(tool("publint"), ["--strict", tarball], root)).stdout).toContain("All good!");
  expect((await run(tool("attw"), ["--profile", "esm-only", tarball], root)).stdout).toContain("🟢");
});

test("the types work in a strict project that has no other package", async () => {
  const compilerOptions = {
    strict: true,
    exactOptionalPropertyTypes: true,
    skipLibCheck: false,
    module: "nodenext",
    types: [],
  };
  writeFileSync(place("local/tsconfig.json"), JSON.stringify({ compilerOptions }));
  writeFileSync(
    place("local/main.ts"),
    `import { bleu, evaluate, readTable, summarize } from "tastetest";
    import { handler } from "tastetest/lambda";

    const { metrics } = await evaluate(await readTable("node_modules/tastetest/examples/translate.csv"), { metrics: ["bleu"] });
    const leader: string | null = summarize([{ item: "1", rater: "r1", ranks: { a: 1, b: 2 } }]).verdict.leader;
    // @ts-expect-error A score is a number.
    const score: string = bleu("one two three four", "one two three four");
    console.log(Object.keys(metrics).join(), leader, score, typeof handler);`,
  );
  await run(tool("tsc"), [], place("local"));
  expect((await run("node", ["main.js"], place("local"))).stdout).toBe("bleu a 1 function\n");
});

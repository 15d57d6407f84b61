import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createApi, csvOf, inColumnOrder } from "../support/api.ts";
import { startStandInArgilla } from "../support/stand-in-argilla.ts";
import { FUNCTION_ARN, startLambdaService } from "../support/stand-in-lambda.ts";
import { startSlack } from "../support/stand-in-slack.ts";
import { createFolder, root } from "../support/tastetest.ts";

const MODELS = ["heron", "ibis", "stork"];

let folder;
let argilla;
let slack;
let lambda;
beforeEach(async () => {
  folder = createFolder();
  [argilla, slack] = await Promise.all([startStandInArgilla(), startSlack()]);
  folder.write("jokes.csv", csvOf(20, MODELS));
});
afterEach(async () => {
  await lambda?.stop();
  lambda = undefined;
  vi.unstubAllEnvs();
  await Promise.all([folder.remove(), argilla.stop(), slack.stop()]);
  expect(slack.faults).toEqual([]);
});

const run = (args, env = {}) => folder.run(args, { ...argilla.env, ...env });

async function json(...args) {
  const { status, stdout, stderr } = await run([...args, "--json"]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** Unpacks the zip where no library can be found, and gives someone who can type commands to it. */
async function deploy(env) {
  const { zip } = await json("lambda");
  const files = unzipSync(readFileSync(join(folder.path, zip)));
  expect(Object.keys(files)).toEqual(["index.mjs", "LICENSE", "NOTICES.md"]);
  const { handler } = await import(join(folder.path, folder.write("index.mjs", files["index.mjs"])));
  const context = { invokedFunctionArn: FUNCTION_ARN, getRemainingTimeInMillis: () => 60_000 };
  lambda = await startLambdaService((event) => handler(event, context));
  const { SLACK_SIGNING_SECRET } = slack.env;
  const settings = { ARGILLA_API_URL: "", TASTETEST_SLACK_LANGUAGE: "", SLACK_SIGNING_SECRET, ...lambda.env, ...env };
  for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
  return slack.person(lambda.way());
}

test("push, rate, and the command line and the zip give one result", async () => {
  const { stdout } = await run(["argilla", "push", "jokes.csv"]);
  expect(stdout).toContain(`Send raters to ${argilla.env.ARGILLA_API_URL}/dataset/${argilla.datasets[0].id}/`);
  expect(stdout).toContain("tastetest summary team jokes --argilla");
  expect(statSync(join(folder.path, ".tastetest/argilla-secret")).mode & 0o077).toBe(0);
  const { secret } = await json("argilla", "secret");
  expect(stdout).not.toContain(secret);
  for (const rater of ["aiko", "ben"]) argilla.rate(argilla.datasets[0].records, rater, [3, 1, 2]);

  const { verdict } = await json("summary", "team", "jokes", "--argilla");
  expect(verdict).toMatchObject({ status: "winner", leader: "ibis" });
  expect(await json("argilla", "pull", "team/jokes")).toMatchObject({ items: 20, votes: 40, added: 40 });
  expect((await run(["export", "team", "jokes"])).stdout).toContain('"1","aiko","ibis",1,');

  await (await deploy({ ...argilla.env, TASTETEST_ARGILLA_SECRET: secret })).command("/summary team jokes");
  expect(await slack.post(0)).toMatchObject({ isPrivate: false, text: expect.stringContaining(verdict.sentence) });
});

test("the zip reads a tastetest server with a viewer's token, and only that dataset", async () => {
  const server = await folder.serve(["blind", "jokes.csv", "--workspace", "team", "--raters", "1"]);
  await (await createApi(server).join()).rate(20, inColumnOrder);
  const person = await deploy({ TASTETEST_URL: server.url, TASTETEST_VIEWER_TOKEN: `revoked, ${server.resultsUrl}` });
  await person.command("/summary jokes");
  expect(await slack.post(0)).toMatchObject({
    isPrivate: false,
    text: expect.stringMatching(/^team\/jokes\nheron wins/),
  });
  for (const [index, name] of ["other", ".."].entries()) {
    await person.command(`/summary ${name}`);
    expect(await slack.post(index + 1)).toMatchObject({ isPrivate: true, text: expect.stringContaining("no dataset") });
  }
});

test.each([
  [["argilla", "push", "jokes.csv"], { ARGILLA_API_URL: "" }, "Set ARGILLA_API_URL"],
  [["argilla", "push", "jokes.csv"], { TASTETEST_ARGILLA_SECRET: "secret" }, "a rater could guess it"],
  [["argilla", "push", "Heron-vs-ibis.csv"], {}, 'gives "heron" away'],
  [["lambda", "--out", "jokes.csv"], {}, "end its name in .zip"],
])("%j with %j is refused", async (args, env, message) => {
  folder.write("Heron-vs-ibis.csv", csvOf(1, MODELS));
  expect(await run(args, env)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(argilla.requests).toEqual([]);
});

test("a dataset with its models in the clear is read with a warning, and no secret is made", async () => {
  argilla.addExposed("old", [MODELS]);
  expect(await run(["summary", "old", "--argilla"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("any rater's API key"),
  });
  expect(existsSync(join(folder.path, ".tastetest"))).toBe(false);
});

test("the template names its zip, and one that was edited is kept", async () => {
  const { template, bytes } = await json("lambda", "--out", "$& #1.zip");
  expect(bytes).toBeLessThan(5e6);
  expect(readFileSync(join(folder.path, template), "utf8")).toContain('CodeUri: "$& #1.zip"');
  folder.write(template, "edited");
  await json("lambda", "--out", "$& #1.zip");
  expect(readFileSync(join(folder.path, template), "utf8")).toBe("edited");
});

test("tastetest/lambda exports the handler", () => {
  mkdirSync(join(folder.path, "node_modules"));
  symlinkSync(root, join(folder.path, "node_modules/tastetest"), "junction");
  const script = 'import("tastetest/lambda").then(({ handler }) => console.log(typeof handler))';
  expect(String(execFileSync(process.execPath, ["-e", script], { cwd: folder.path }))).toBe("function\n");
});

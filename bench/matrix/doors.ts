import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { packagePath } from "../../src/files/package-path.ts";
import type * as Library from "../../src/index.ts";
import { launchBrowser } from "../../tests/support/browser.ts";
import { memoryOf } from "../figures.ts";
import { cpuOf, type Finished, measureProcess, TASTETEST, type Usage } from "../measure-process.ts";
import type { Cell, Outcome } from "./feature.ts";
import { DATASET } from "./stores.ts";

export const ROUTE = `/api/workspaces/default/datasets/${DATASET}`;
const LONGEST_WAIT_MS = 120_000;

/** So that nobody's own database, keys or Slack are touched. */
export const BARE_ENV = { PATH: process.env.PATH };

export function runCommand({ folder }: Cell, args: string[], env: NodeJS.ProcessEnv = {}): Promise<Finished> {
  return measureProcess([...TASTETEST, ...args], folder.path, { ...BARE_ENV, ...env });
}

/** `job` is sent as text to a process of its own, so it can use nothing from around it. */
export async function runLibrary<Given, Result>(
  { folder }: Cell,
  given: Given,
  job: (library: typeof Library, given: Given) => Promise<Result>,
): Promise<Usage & Result> {
  const library = JSON.stringify(pathToFileURL(packagePath("dist/index.js")));
  const script = `console.log(JSON.stringify(await (${job})(await import(${library}), ${JSON.stringify(given)})));`;
  const usage = await measureProcess([process.execPath, folder.write("job.mjs", script)], folder.path, BARE_ENV);
  return { ...usage, ...JSON.parse(usage.stdout) };
}

export interface Server {
  pid: number;
  url: string;
  ownerToken: string;
  /** As the owner. Any status but 200 ends the run. */
  send(path: string, body?: FormData | string, method?: string): Promise<Response>;
  json<Reply>(path: string, body?: FormData | object, method?: string): Promise<Reply>;
  /** What the server spends meanwhile. The client's share is not counted. */
  measure<Result>(job: () => Promise<Result>): Promise<Usage & { result: Result }>;
}

/** A new server for each run, so that nothing is cached and its peak of memory is this run's. */
export async function startServer({ folder }: Cell, flags: string[] = [], env = {}): Promise<Server> {
  const { pid, url, ownerToken } = await folder.serve(["serve", ...flags], env);
  const send: Server["send"] = async (path, body, method = body ? "POST" : "GET") => {
    const type: object = typeof body === "string" ? { "content-type": "application/json" } : {};
    const reply = await fetch(url + path, {
      method,
      body,
      headers: { authorization: `Bearer ${ownerToken}`, ...type },
    });
    if (reply.status !== 200) throw new Error(`${method} ${path} gave ${reply.status}: ${await reply.text()}`);
    return reply;
  };
  return {
    ...{ pid, url, ownerToken, send },
    json: async (path, body, method) =>
      (await send(path, body instanceof FormData ? body : JSON.stringify(body), method)).json(),
    async measure(job) {
      const [started, before] = [performance.now(), cpuOf(pid)];
      const result = await job();
      return {
        wall: (performance.now() - started) / 1000,
        cpu: cpuOf(pid) - before,
        memory: memoryOf(pid).peak,
        result,
      };
    },
  };
}

let browser: Awaited<ReturnType<typeof launchBrowser>> | undefined;

export async function closeBrowser(): Promise<void> {
  await browser?.close();
  browser = undefined;
}

/** Opens a page in a new profile, for `job` to use and count. The page's own process is added to the server's. */
export async function runPage(url: string, job: (page: Page) => Promise<number>, server?: Server): Promise<Outcome> {
  browser ??= await launchBrowser();
  const visit = async (): Promise<Outcome> => {
    const started = performance.now();
    const page: Page = await browser!.visit(url);
    page.setDefaultTimeout(LONGEST_WAIT_MS);
    const count = await job(page);
    const wall = (performance.now() - started) / 1000;
    const session = await page.context().browser()!.newBrowserCDPSession();
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    // Beside the page's, Chromium keeps a spare one that has done nothing.
    const [renderer] = processInfo.filter(({ type }) => type === "renderer").sort((a, b) => b.cpuTime - a.cpuTime);
    return { wall, cpu: renderer!.cpuTime, memory: memoryOf(renderer!.id).peak, count };
  };
  const visited = server?.measure(visit) ?? visit().then((result) => ({ cpu: 0, memory: 0, result }));
  await Promise.allSettled([visited]);
  const faults = await browser.closePages();
  const { cpu, memory, result } = await visited;
  if (faults.length > 0) throw new Error(`The page failed: ${faults.join("; ")}`);
  return { ...result, cpu: cpu + result.cpu, memory: memory + result.memory };
}

/** A page of the owner's app, such as `/new`. */
export function runOwnerPage(server: Server, path: string, job: (page: Page) => Promise<number>): Promise<Outcome> {
  return runPage(`${server.url}${path}#token=${server.ownerToken}`, job, server);
}

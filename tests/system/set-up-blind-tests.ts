import axe from "axe-core";
import { afterAll, afterEach, beforeAll, beforeEach, expect } from "vitest";
import { answersOn, joinAs, launchBrowser } from "../support/browser.ts";
import { createFolder } from "../support/tastetest.ts";

/** Each model always writes its own word, by which a simulated rater can prefer it. Best first. */
export const MODELS = { "heron-7b": "splendid", "finch-2": "decent", "crane-x": "weak", kite: "poor", wren: "dire" };
const WORDS = Object.values(MODELS);

/** What Chromium itself logs for a request that fails. */
export const FAILED_REQUEST = /^Failed to load resource/;

export function rowsFor(models, items) {
  return Array.from({ length: items }, (_, index) => ({
    prompt: `Prompt ${index + 1}`,
    ...Object.fromEntries(
      Object.entries(MODELS)
        .slice(0, models)
        .map(([name, word]) => [name, `A ${word} reply to prompt ${index + 1}.`]),
    ),
  }));
}

/** The positions of the answers on show, the best model's first. */
export async function bestFirst(page) {
  const answers = await answersOn(page);
  return WORDS.map((word) => answers.findIndex((text) => text.includes(word))).filter((position) => position >= 0);
}

export const promptOn = (page) => page.locator(".prompt .prose").innerText();
export const see = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();
export const button = (page, name) => page.getByRole("button", { name, exact: true });

export function overflowOf(page) {
  return page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
}

export async function expectAccessible(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  // Without preloading, axe fetches no style sheets of its own. Describing every node that passed takes it long.
  const options = { preload: false, resultTypes: ["violations"] };
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, options);
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}

/** Gives each test of a file a fresh folder and a browser, and fails it on any fault that the browser noted. */
export function setUpBlindTests() {
  let browser = null;
  let folder = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  beforeEach(() => {
    folder = createFolder();
  });
  afterEach(async () => {
    const faults = await browser.closePages();
    await folder.remove();
    expect(faults).toEqual([]);
  });
  afterAll(() => browser.close());

  return {
    visit: (url, options) => browser.visit(url, options),
    /** Serves the rows with the built command. Serving again resumes the same dataset. */
    async serve(rows, ...flags) {
      const server = await folder.serve(["blind", folder.write("answers.json", JSON.stringify(rows)), ...flags]);
      const api = async (method, path, token, body) => {
        const response = await fetch(new URL(path, server.url), {
          method,
          headers: { Authorization: `Bearer ${token}`, ...(body && { "Content-Type": "application/json" }) },
          body: JSON.stringify(body),
        });
        expect(response.ok).toBe(true);
        return response.status === 204 ? null : response.json();
      };
      const route = `/api/workspaces/${server.workspace}/datasets/${server.dataset}`;
      return {
        ...server,
        port: new URL(server.url).port,
        api,
        summary: () => api("GET", `${route}/summary`, server.ownerToken),
        change: (settings) => api("PATCH", route, server.ownerToken, settings),
        join: async (name, options) => joinAs(await browser.visit(server.inviteUrl, options), name),
        /** Votes through the API, ranking the answers by `rankOf` their text. */
        async voteAs(name, votes, rankOf = (text) => 1 + WORDS.findIndex((word) => text.includes(word))) {
          const { token } = await api("POST", "/api/raters", server.invite, { invite: server.invite, name });
          for (let cast = 0; cast < votes; cast++) {
            const { id, answers } = await api("POST", "/api/ballots", token);
            const ranks = Object.fromEntries(answers.map((answer) => [answer.id, rankOf(answer.text)]));
            await api("PUT", `/api/ballots/${id}/vote`, token, { ranks });
          }
        },
      };
    },
  };
}

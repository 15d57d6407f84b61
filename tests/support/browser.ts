import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

/** A name that Chromium resolves to loopback. Like a LAN address, it is not a secure context. */
export const LAN_HOST = "colleague.test";

export const desktop = { viewport: { width: 1280, height: 800 } };
export const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, deviceScaleFactor: 2 };

function findChromium() {
  const found = (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
  const path = process.env.CHROMIUM_PATH ?? found;
  if (!path) throw new Error("No Chromium on PATH. Set CHROMIUM_PATH, or: apt-get install chromium fonts-noto-cjk");
  return path;
}

/** Starts Chromium, able to reach loopback alone. */
export async function launchBrowser() {
  const browser = await chromium.launch({
    executablePath: findChromium(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
  let faults = [];

  return {
    /**
     * Opens a link in a profile of its own, as another person would. Every console error, policy violation and request
     * to another origin is noted as a fault, but for the console messages that `expected` matches.
     */
    async visit(url, { expected, ...options } = {}) {
      const context = await browser.newContext({ ...desktop, locale: "en-US", ...options });
      context.setDefaultTimeout(15_000);
      context.on("weberror", (error) => faults.push(`Uncaught: ${error.error().message}`));
      context.on("console", (message) => {
        if (message.type() === "error" && !expected?.test(message.text())) faults.push(message.text());
      });
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`Request to ${request.url()}`);
      });
      await context.addInitScript(() => {
        addEventListener("securitypolicyviolation", (event) => console.error(`Policy: ${event.violatedDirective}`));
      });
      const page = await context.newPage();
      await page.goto(url);
      return page;
    },
    /** Closes every page, and gives the faults since the last call. */
    async closePages() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      const noted = faults;
      faults = [];
      return noted;
    },
    close: () => browser.close(),
  };
}

/** Waits until the ballot on show takes a vote: a new one ignores votes for a moment, against double taps. */
export async function ballotReady(page) {
  await page.waitForFunction(() => document.querySelector('[aria-busy="false"] .choices [aria-disabled="false"]'));
}

/** Types a name on the invite's page, and waits for the first ballot. */
export async function joinAs(page, name) {
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await ballotReady(page);
  return page;
}

/** Does what ends the ballot on show, and waits for whatever follows it. */
export async function advance(page, action) {
  await ballotReady(page);
  await page.evaluate(() => document.querySelector(".ballot").setAttribute("data-ending", ""));
  await action();
  await page.waitForFunction(() => !document.querySelector("[data-ending]"));
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** The answers on show, in their order. */
export function answersOn(page) {
  return page.locator(".card-body").allInnerTexts();
}

import { dataFile } from "../tests/peers/prerequisites.ts";
import { ballotReady, joinAs, launchBrowser, press } from "../tests/support/browser.ts";
import { createFolder } from "../tests/support/tastetest.ts";
import { printFigures, quantile } from "./figures.ts";

/** Real answers: three to a ballot in Japanese, and five in English. */
const TABLES = ["ja-vicuna/three-models.csv", "vicuna/outputs.csv"];
const VOTES_PER_TABLE = 40;

/** Runs in the page: from the next press of Enter until the frame that holds the next ballot has been painted. */
const TIME_NEXT_BALLOT = `window.elapsed = new Promise((resolve) => {
  const ballot = document.querySelector(".ballot");
  addEventListener("keydown", ({ timeStamp }) => {
    new MutationObserver((_changes, observer) => {
      if (ballot.isConnected) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    }).observe(document.body, { childList: true, subtree: true });
  }, { once: true, capture: true });
}); null`;

/** Milliseconds from the key that sends a vote to the next ballot on screen, the durable write included. */
export async function benchRatingPage(): Promise<void> {
  const folder = createFolder();
  const browser = await launchBrowser();
  const times: number[] = [];
  try {
    for (const table of TABLES) {
      const server = await folder.serve(["blind", dataFile(table)]);
      const page = await joinAs(await browser.visit(server.inviteUrl), "Rater 1");
      for (let vote = 0; vote < VOTES_PER_TABLE; vote++) {
        await ballotReady(page);
        await press(page, ..."1234".slice(0, (await page.locator(".card").count()) - 1));
        await page.evaluate(TIME_NEXT_BALLOT);
        await press(page, "Enter");
        times.push(await page.evaluate("window.elapsed"));
      }
      const faults = await browser.closePages();
      if (faults.length > 0) throw new Error(`The page failed on ${table}: ${faults.join("; ")}`);
      await server.stop();
    }
  } finally {
    await browser.close();
    await folder.remove();
  }
  printFigures("Rating page, from the key press to the next ballot", [
    { job: "median", value: quantile(times, 0.5), unit: "ms", atMost: 100 },
    { job: "worst", value: quantile(times, 1), unit: "ms", atMost: 100 },
  ]);
}

import { unzipSync } from "fflate";
import type { Page } from "playwright-core";
import { grouped } from "../../src/count.ts";
import type { Evaluation } from "../../src/index.ts";
import type { Summary } from "../../src/verdict/summary.ts";
import type { Proof } from "./feature.ts";
import { MODELS } from "./invented-rows.ts";

const [QUOTE, LINE_FEED] = [34, 10];

/** The answers that the first metric scored, and the best model's mean. */
export function proveScores({ metrics }: Evaluation): Proof {
  const { models } = Object.values(metrics)[0]!;
  const count = Object.values(models).reduce((sum, { scored }) => sum + scored, 0);
  return { count, figure: models[MODELS[0]!]!.mean! };
}

export function proveSummary({ votes, models }: Summary): Proof {
  return { count: votes, figure: models[0]!.strength };
}

/** The rows of a file that tastetest wrote, less any header. */
export function countRows(bytes: Buffer, format: string): number {
  if (format === "xlsx") {
    const [sheet] = Object.values(unzipSync(bytes, { filter: ({ name }) => name.endsWith("/sheet1.xml") }));
    return countIn(Buffer.from(sheet!.buffer), "</row>") - 1;
  }
  if (format !== "csv") return countIn(bytes, format === "json" ? "\n{" : "}\n");
  let [lines, quoted] = [0, false];
  for (let at = 0; at < bytes.length; at++) {
    if (bytes[at] === QUOTE) quoted = !quoted;
    else if (bytes[at] === LINE_FEED && !quoted) lines++;
  }
  return lines - 1;
}

function countIn(bytes: Buffer, text: string): number {
  const wanted = Buffer.from(text);
  let count = 0;
  for (let at = bytes.indexOf(wanted); at >= 0; at = bytes.indexOf(wanted, at + 1)) count++;
  return count;
}

/** The number if the text has it, with commas or without, and otherwise 0. */
export function numberIn(text: string | Buffer, number: number): number {
  return text.includes(grouped(number)) || text.includes(String(number)) ? number : 0;
}

/** Waits until the page shows the number, and has nothing more to load. */
export async function numberOn(page: Page, number: number): Promise<number> {
  await page
    .getByText(new RegExp(`${grouped(number)}|${number}`))
    .first()
    .waitFor({ state: "attached" });
  await page.locator(".waiting").first().waitFor({ state: "detached" });
  return number;
}

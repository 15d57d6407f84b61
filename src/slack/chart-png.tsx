import PQueue from "p-queue";
import { renderToStaticMarkup } from "react-dom/server";
import { createThread } from "../threads/create-thread.ts";
import { WinRateChart } from "../ui/summary/win-rate-chart.tsx";
import { summaryWords } from "../ui/summary/words.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { shorten } from "./message.ts";

const WIDTH = 720;
const MARGIN = 24;
const TOP = MARGIN + 32;
/** Slack shows a taller picture as a sliver. The message has every model. */
const MOST_RIVALS = 20;
/** The title has one line. */
const LONGEST_LEADER = 32;
/** Half-width kana, and circled and Roman numerals, which the fonts have only in their plain forms. */
const VARIANTS = /[\uff61-\uff9f①-⑳Ⅰ-ⅻ]+/g;

const drawing = new PQueue({ concurrency: 1 });

/** The results page's chart of win rates. It takes about a second, so a thread draws it while commands are acknowledged. */
export async function chartPng(summary: Summary, language: Language): Promise<Uint8Array> {
  const svg = chartSvg(summary, language);
  const thread = createThread<{ toPng(svg: string): Uint8Array }>("chart-worker.js");
  // WebAssembly's memory never shrinks, so the thread is not kept.
  return drawing.add(() => thread.run("toPng", svg).finally(thread.stop));
}

function chartSvg(summary: Summary, language: Language): string {
  const chart = <WinRateChart summary={summary} language={language} width={WIDTH} rivals={MOST_RIVALS} />;
  const height = Number(/ height="([\d.]+)"/.exec(renderToStaticMarkup(chart))![1]);
  const title = summaryWords[language].chartTitle(shorten(summary.verdict.leader!, LONGEST_LEADER));
  const svg = renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" width={WIDTH + 2 * MARGIN} height={TOP + height + MARGIN}>
      <title>{title}</title>
      <text x={MARGIN} y={MARGIN + 16} fontSize={16}>
        {title}
      </text>
      <g transform={`translate(${MARGIN} ${TOP})`}>{chart}</g>
    </svg>,
  );
  // A name may hold characters that XML forbids.
  return svg.replace(/[\p{Cc}\ufffe\uffff]/gu, " ").replace(VARIANTS, (run) => run.normalize("NFKC"));
}

import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { renderToStaticMarkup } from "react-dom/server";
import { packagePath } from "../files/package-path.ts";
import { WinRateChart } from "../ui/summary/win-rate-chart.tsx";
import { summaryWords } from "../ui/summary/words.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { shorten } from "./message.ts";

const WIDTH = 720;
const MARGIN = 24;
const TOP = MARGIN + 32;
/** Slack shows a taller picture as a sliver. The message has every model. */
const MOST_MODELS = 21;
/** The title has one line. */
const LONGEST_LEADER = 32;
/** Subsets of Noto Sans JP: resvg knows none of the machine's fonts. The numbered ones hold the two arrows. */
const FONTS = ["japanese-400", "94-400", "107-400", "cyrillic-400", "latin-700"];
/** Half-width kana, and circled and Roman numerals, which those subsets have only in their plain forms. */
const VARIANTS = /[\uff61-\uff9f①-⑳Ⅰ-ⅻ]+/g;

let loading: Promise<Uint8Array[]> | undefined;

async function load(): Promise<Uint8Array[]> {
  const read = (name: string): Promise<Buffer> => readFile(packagePath(`dist/chart/${name}`));
  await initWasm(await read("index_bg.wasm"));
  return Promise.all(FONTS.map((font) => read(`noto-sans-jp-${font}-normal.woff2`)));
}

/** The results page's chart of win rates, at twice its size. */
export async function chartPng(summary: Summary, language: Language): Promise<Uint8Array> {
  const svg = chartSvg(summary, language);
  loading ??= load();
  const font = { fontBuffers: await loading };
  const resvg = new Resvg(svg, { background: "white", fitTo: { mode: "zoom", value: 2 }, font });
  const image = resvg.render();
  const png = image.asPng();
  image.free();
  resvg.free();
  return png;
}

function chartSvg(summary: Summary, language: Language): string {
  const best = { ...summary, models: summary.models.slice(0, MOST_MODELS) };
  const chart = <WinRateChart summary={best} language={language} width={WIDTH} />;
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

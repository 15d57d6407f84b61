import { readFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { renderToStaticMarkup } from "react-dom/server";
import { packagePath } from "../files/package-path.ts";
import { WinRateChart } from "../ui/summary/win-rate-chart.tsx";
import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";

const WIDTH = 720;
const MARGIN = 24;
/** Slack shows a taller picture as a sliver. The message has every model. */
const MOST_MODELS = 21;
/** resvg knows no font of the machine's, and draws nothing for text that has none. */
const FONTS = ["japanese-400", "latin-ext-400", "latin-700"];

let loading: Promise<Uint8Array[]> | undefined;

async function load(): Promise<Uint8Array[]> {
  const read = (name: string): Promise<Buffer> => readFile(packagePath(`dist/chart/${name}`));
  await initWasm(await read("index_bg.wasm"));
  return Promise.all(FONTS.map((font) => read(`noto-sans-jp-${font}-normal.woff2`)));
}

/** The results page's chart of win rates, at twice its size. */
export async function chartPng(summary: Summary, title: string, language: Language): Promise<Uint8Array> {
  loading ??= load();
  const fontBuffers = await loading;
  const best = { ...summary, models: summary.models.slice(0, MOST_MODELS) };
  const chart = renderToStaticMarkup(<WinRateChart summary={best} language={language} width={WIDTH} />);
  const top = MARGIN + 32;
  const height = top + Number(/ height="([\d.]+)"/.exec(chart)![1]) + MARGIN;
  const svg = renderToStaticMarkup(
    <svg xmlns="http://www.w3.org/2000/svg" width={WIDTH + 2 * MARGIN} height={height}>
      <title>{title}</title>
      <text x={MARGIN} y={MARGIN + 16} fontSize={16}>
        {title}
      </text>
      <g transform={`translate(${MARGIN} ${top})`}>
        <WinRateChart summary={best} language={language} width={WIDTH} />
      </g>
    </svg>,
  );
  // A name may hold characters that XML forbids.
  const resvg = new Resvg(svg.replace(/[\p{Cc}\ufffe\uffff]/gu, " "), {
    background: "white",
    fitTo: { mode: "zoom", value: 2 },
    font: { fontBuffers },
  });
  const image = resvg.render();
  const png = image.asPng();
  image.free();
  resvg.free();
  return png;
}

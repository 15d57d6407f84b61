import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { packagePath } from "../files/package-path.ts";

// Turns an SVG into a PNG of twice its size, or into null where the fonts lack one of its characters.

/** resvg knows none of the machine's fonts. The numbered subsets hold the two arrows. */
const FONTS = [
  ...["japanese-400", "94-400", "107-400", "cyrillic-400", "latin-700"].map((part) => `noto-sans-jp-${part}`),
  ...["greek", "latin-ext"].map((part) => `inter-${part}-wght`),
];
/** The outline that Noto Sans draws for a character that it lacks: a box, and the four triangles of its cross. */
const BOX = `MLLLLZ${"MLLLZ".repeat(4)}`;

const read = (name: string): Buffer => readFileSync(packagePath(`dist/chart/${name}`));
await initWasm(read("index_bg.wasm"));
const font = { fontBuffers: FONTS.map((name) => read(`${name}-normal.woff2`)) };
const resvg = new Resvg(workerData, { background: "white", fitTo: { mode: "zoom", value: 2 }, font });
const outlines = resvg.toString().replace(/[\d\s.-]/g, "");
parentPort!.postMessage(outlines.includes(BOX) ? null : resvg.render().asPng());

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { TastetestError } from "../errors.ts";
import { packagePath } from "../files/package-path.ts";
import { serveJobs } from "../threads/serve-jobs.ts";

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

/** The PNG is twice the size of the SVG. */
function toPng(svg: string): Uint8Array {
  const resvg = new Resvg(svg, { background: "white", fitTo: { mode: "zoom", value: 2 }, font });
  const outlines = resvg.toString().replace(/[\d\s.-]/g, "");
  if (!outlines.includes(BOX)) return resvg.render().asPng();
  throw new TastetestError("bad_input", "A model's name has a character that the Slack chart's fonts lack.");
}

serveJobs({ toPng });

import { openAsBlob, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Imported, Preview } from "../../src/server/owner/upload-schemas.ts";
import { memoryOf } from "../figures.ts";
import { cpuOf, cpuSpentOn } from "../measure-process.ts";
import { ROUTE, runCommand, runLibrary, runOwnerPage, runPage, startServer } from "./doors.ts";
import type { Cell, Feature, Usual } from "./feature.ts";
import { type Format, inputFile, tableFile } from "./inputs.ts";
import { MODELS } from "./invented-rows.ts";
import { countRows, numberIn, numberOn } from "./proofs.ts";
import { DATASET } from "./stores.ts";

/** Public test sets mostly have from 1,000 to 15,000 items. */
export const TABLE: Usual = { size: 10_000, unit: "rows" };

/** The cheapest scoring, for the command that cannot read or write a table without scoring it. */
const EVAL = ["eval", "--metric", "exact_match", "--json"];

async function formOf(path: string, fields: Record<string, object> = {}): Promise<FormData> {
  const form = new FormData();
  form.append("file", await openAsBlob(path), basename(path));
  for (const [name, value] of Object.entries(fields)) form.append(name, JSON.stringify(value));
  return form;
}

/** What any server would spend on taking the file out of this many uploads. */
async function timeUploads(path: string, uploads: number): Promise<number> {
  const encoded = new Response(await formOf(path));
  const body = await encoded.arrayBuffer();
  return cpuSpentOn(async () => {
    for (let upload = 0; upload < uploads; upload++) {
      const form = await new Response(body, { headers: encoded.headers }).formData();
      await (form.get("file") as File).arrayBuffer();
    }
  });
}

function reading(format: Format): Feature {
  const file = (cell: Cell): Promise<string> => tableFile(cell, "texts", format);
  return {
    name: `read ${format}`,
    usual: TABLE,
    expected: (size) => size,
    doors: {
      library: async (cell) =>
        runLibrary(cell, await file(cell), async ({ readTable }, path) => ({
          count: (await readTable(path)).items.length,
        })),
      async cli(cell) {
        const usage = await runCommand(cell, [...EVAL, await file(cell)]);
        return { ...usage, count: JSON.parse(usage.stdout).items };
      },
      async http(cell) {
        const [form, server] = [await formOf(await file(cell)), await startServer(cell)];
        const { result, ...usage } = await server.measure(() => server.json<Preview>("/api/previews", form));
        if (!result.table) throw new Error(result.problem!);
        return { ...usage, count: result.table.items };
      },
    },
  };
}

const importing: Feature = {
  name: "import",
  usual: TABLE,
  expected: (size) => size,
  doors: {
    async cli(cell) {
      const file = await tableFile(cell, "texts");
      const started = performance.now();
      const { pid, url, ownerToken } = await cell.folder.serve(["blind", file, "--name", DATASET]);
      const usage = { wall: (performance.now() - started) / 1000, cpu: cpuOf(pid), memory: memoryOf(pid).peak };
      const reply = await fetch(url + ROUTE, { headers: { authorization: `Bearer ${ownerToken}` } });
      return { ...usage, count: (await reply.json()).items };
    },
    async http(cell) {
      const form = await formOf(await tableFile(cell, "texts"), { dataset: { name: DATASET } });
      const server = await startServer(cell);
      const { result, ...usage } = await server.measure(() => server.json<Imported>("/api/datasets", form));
      return { ...usage, count: result.added };
    },
    async browser(cell) {
      const [file, server] = [await tableFile(cell, "texts"), await startServer(cell)];
      const outcome = await runOwnerPage(server, "/new", async (page) => {
        await page.locator("[type=file]").setInputFiles(file);
        await page.getByRole("button", { name: "Create the test" }).click();
        await page.getByRole("img", { name: "QR code" }).waitFor();
        return numberOn(page, cell.size);
      });
      // The page sends the file for its preview, and again to store it.
      return { ...outcome, transport: await timeUploads(file, 2) };
    },
  },
};

function writing(format: string): Feature {
  const hasRows = ["csv", "jsonl", "xlsx"].includes(format);
  return {
    name: `write ${format}`,
    usual: TABLE,
    expected: (size) => (hasRows ? size * MODELS.length : size),
    doors: {
      async cli(cell) {
        const path = join(cell.folder.path, `scores.${format}`);
        const usage = await runCommand(cell, [...EVAL, await tableFile(cell, "texts"), "--out", path]);
        const bytes = readFileSync(path);
        return { ...usage, count: hasRows ? countRows(bytes, format) : numberIn(bytes, cell.size) };
      },
    },
  };
}

const openingReport: Feature = {
  name: "page: eval's report",
  usual: TABLE,
  expected: (size) => size,
  doors: {
    async browser(cell) {
      const write = async (path: string): Promise<unknown> =>
        runCommand(cell, [...EVAL, await tableFile(cell, "texts"), "--out", path]);
      return runPage(pathToFileURL(await inputFile(cell, "report.html", write)).href, async (page) => {
        await page.getByRole("link", { name: "Answers" }).click();
        await page.locator("article").first().waitFor();
        return numberOn(page, cell.size);
      });
    },
  },
};

export const FILE_FEATURES: Feature[] = [
  ...(["csv", "tsv", "json", "jsonl", "xlsx", "parquet"] as const).map(reading),
  importing,
  ...["csv", "jsonl", "xlsx", "json", "md", "html"].map(writing),
  openingReport,
];

import { hash } from "node:crypto";
import { countOf } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { type Image, ImageFault } from "../images/image.ts";
import { openImageFolder, readImageFile } from "../images/image-folder.ts";
import { deleteUnusedImages, hasImage, IMAGES_LANE, insertImage } from "../store/images.ts";
import type { Store } from "../store/store.ts";
import type { Item, Table } from "../table/table.ts";

const FAULTS_LISTED = 10;
const LONGEST_PATH_SHOWN = 80;

/** An answer that names a file. */
interface Cell {
  item: Item;
  model: string;
  path: string;
}

/**
 * Stores the images that the table's answers name, cleaned, and runs the job on the table with each item's `images`
 * set. If anything fails, the images go again.
 */
export async function withImages<Result>(
  store: Store,
  table: Table,
  folderName: string,
  job: (table: Table) => Promise<Result>,
): Promise<Result> {
  const added: string[] = [];
  async function keep({ type, bytes }: Image): Promise<string> {
    const image = { hash: hash("sha256", bytes), type, bytes };
    if (await hasImage(store.db, image.hash)) return image.hash;
    await store.write((db) => insertImage(db, image), IMAGES_LANE);
    added.push(image.hash);
    return image.hash;
  }
  try {
    return await job(await readImages(table, folderName, keep));
  } catch (error) {
    await store.write(async (db) => {
      for (const hash of added) await deleteUnusedImages(db, hash);
    }, IMAGES_LANE);
    throw error;
  }
}

async function readImages(table: Table, folderName: string, keep: (image: Image) => Promise<string>): Promise<Table> {
  const folder = await openImageFolder(folderName);
  const faults = createFaultList(folderName);

  // Every path is checked before any file is read, so that a missing one is reported at once.
  const cellsByItem: Cell[][] = [];
  for (const item of table.items) {
    const named = table.models.filter((model) => item.answers[model]?.trim());
    const cells = named.map((model) => ({ item, model, path: item.answers[model]! }));
    cellsByItem.push(await faults.map(cells, async (cell) => ({ ...cell, path: await folder.find(cell.path) })));
  }
  faults.throwIfAny();

  const items: Item[] = [];
  for (const [row, cells] of cellsByItem.entries()) {
    let read = await faults.map(cells, async (cell) => ({ ...cell, image: await readImageFile(cell.path) }));
    // Where one model writes JPEG and another PNG, the format alone would tell them apart.
    if (read.some(({ image }) => image.type !== read[0]!.image.type)) {
      const { convertToPng } = await import("../images/convert-to-png.ts");
      read = await faults.map(read, async (cell) => ({ ...cell, image: await convertToPng(cell.image) }));
    }
    if (faults.any()) continue;
    const hashes = await Promise.all(read.map(async ({ model, image }) => [model, await keep(image)]));
    items.push({ ...table.items[row]!, images: Object.fromEntries(hashes) });
  }
  faults.throwIfAny();
  return { ...table, items };
}

interface FaultList {
  /** The results for the cells that have no fault. */
  map<From extends Cell, To>(cells: readonly From[], step: (cell: From) => Promise<To>): Promise<To[]>;
  any(): boolean;
  throwIfAny(): void;
}

function createFaultList(folderName: string): FaultList {
  const lines: string[] = [];
  return {
    async map(cells, step) {
      const results = [];
      for (const cell of cells) {
        try {
          results.push(await step(cell));
        } catch (error) {
          if (!(error instanceof ImageFault)) throw error;
          const { item, model } = cell;
          const typed = item.answers[model]!.replace(/\s+/g, " ");
          const path = typed.length > LONGEST_PATH_SHOWN ? `${typed.slice(0, LONGEST_PATH_SHOWN)}…` : typed;
          lines.push(`  Item ${item.id}, ${model}: "${path}" ${error.message}.`);
        }
      }
      return results;
    },
    any: () => lines.length > 0,
    throwIfAny() {
      if (lines.length === 0) return;
      const more = lines.length > FAULTS_LISTED ? [`  And ${lines.length - FAULTS_LISTED} more.`] : [];
      const title = `${countOf(lines.length, "image")} cannot be read from ${folderName}. Nothing was stored.`;
      const hint = "With --images, each answer is a path from that folder to a file inside it.";
      throw new TastetestError("bad_input", [title, ...lines.slice(0, FAULTS_LISTED), ...more, hint].join("\n"));
    },
  };
}

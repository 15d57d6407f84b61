import { modelsOf } from "../../store/datasets.ts";
import { scanItems } from "../../store/items.ts";
import type { Database, DatasetRow } from "../../store/schema.ts";
import type { ItemFacts } from "../../verdict/diagnostics/evidence.ts";
import { range } from "../../verdict/ranking.ts";

/** What is known of a dataset's items without their texts, which would be too much to keep. */
export interface ItemIndex {
  /** By position. */
  facts: ItemFacts[];
  /** The positions, in the order of the files. */
  inFileOrder: number[];
  /** The commonest first. */
  tags: string[];
}

export async function readItemIndex(db: Database, dataset: DatasetRow): Promise<ItemIndex> {
  const models = modelsOf(dataset);
  const facts = new Array<ItemFacts>(dataset.itemCount);
  const rowNumbers = new Int32Array(dataset.itemCount);
  const tags = new Map<string, number>();
  await scanItems(db, dataset, ({ position, rowNumber, item }) => {
    const { tag, answers, images } = item;
    // The length of an image's path says nothing of the image.
    facts[position] = { tag, lengths: images ? undefined : models.map((model) => answers[model]?.length ?? null) };
    rowNumbers[position] = rowNumber;
    if (tag) tags.set(tag, (tags.get(tag) ?? 0) + 1);
  });
  return {
    facts,
    inFileOrder: range(dataset.itemCount).sort((a, b) => rowNumbers[a]! - rowNumbers[b]!),
    tags: [...tags.keys()].sort((a, b) => tags.get(b)! - tags.get(a)! || (a < b ? -1 : 1)),
  };
}

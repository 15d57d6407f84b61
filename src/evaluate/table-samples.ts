import type { Item } from "../table/table.ts";
import { createResampler, type Resampler } from "../verdict/scores/corpus-bootstrap.ts";
import { createSample, type Sample } from "../verdict/scores/sample.ts";

const MOST_TAGS = 100;
/** How finely the corpus bootstrap divides the table, and each tag, of which there may be many. */
const BLOCKS = { table: 256, tag: 48 };

/** The sets of items that get figures of their own. */
export interface TableSamples {
  whole: Sample;
  /** The largest first. */
  tags: { tag: string; sample: Sample }[];
  /** Also counts those that were too many to keep. */
  tagCount: number;
  resample: Resampler;
  resampleTag: Resampler;
}

export function sampleTable(items: readonly Item[]): TableSamples {
  const sampleOf = (indexes: number[]): Sample => createSample(indexes, (item) => items[item]!.group || undefined);
  const itemsByTag = new Map<string, number[]>();
  items.forEach(({ tag }, item) => {
    if (!tag) return;
    if (!itemsByTag.has(tag)) itemsByTag.set(tag, []);
    itemsByTag.get(tag)!.push(item);
  });
  const largest = [...itemsByTag].sort((a, b) => b[1].length - a[1].length).slice(0, MOST_TAGS);
  return {
    whole: sampleOf(items.map((_, item) => item)),
    tags: largest.map(([tag, indexes]) => ({ tag, sample: sampleOf(indexes) })),
    tagCount: itemsByTag.size,
    resample: createResampler(BLOCKS.table),
    resampleTag: createResampler(BLOCKS.tag),
  };
}

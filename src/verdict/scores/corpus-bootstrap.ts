import { randomLcg } from "d3-random";
import type { Corpus } from "../../metrics/kernel.ts";
import type { ScoreColumn } from "../../metrics/score-column.ts";
import { studentFactor } from "./beta-quantile.ts";
import { type Bounds, TAIL } from "./mean-interval.ts";
import type { Sample } from "./sample.ts";

const SEED = 12345;
const RESAMPLES = 400;
/** A bootstrap of fewer observations is too sure of itself. */
const FEWEST_OBSERVATIONS = 10;

/** How the corpus intervals were drawn, for the signature. */
export const BOOTSTRAP_SIGNATURE = `bs:${RESAMPLES}|seed:${SEED}`;

/** A corpus score, or a difference of two, and what it came to in each resample. */
export interface Resampled {
  value: number;
  resamples: Float64Array;
  observations: number;
  blocks: number;
}

export interface CorpusInterval {
  corpus: number | null;
  corpusLow: number | null;
  corpusHigh: number | null;
}

export type Resampler = (sample: Sample, column: ScoreColumn, corpus: Corpus) => Resampled;

/**
 * A paired bootstrap (Koehn, 2004): the draws depend only on the sample's size, so two models on one sample get the
 * same ones. Observations are first dealt at random into at most `mostBlocks` blocks, and those are what is drawn.
 * Sums of random blocks vary as sums of observations do, and the cost no longer grows with the table.
 */
export function createResampler(mostBlocks: number): Resampler {
  const drawsByBlocks = new Map<number, Uint8Array>();
  let deal: Uint16Array = new Uint16Array(0);

  return (sample, column, corpus) => {
    const { observations } = sample;
    const blocks = Math.min(observations, mostBlocks);
    if (deal.length !== observations) deal = dealBlocks(observations, blocks);
    const sums = sumBlocks(sample, column.statistics, corpus.width, deal, blocks);
    const totals = new Float64Array(corpus.width);
    const scoreDraw = (times: Uint8Array, start: number): number =>
      corpus.score(weighBlocks(sums, times, start, blocks, totals));

    const resamples = new Float64Array(observations < FEWEST_OBSERVATIONS ? 0 : RESAMPLES);
    if (!drawsByBlocks.has(blocks)) drawsByBlocks.set(blocks, drawBlocks(blocks));
    const draws = drawsByBlocks.get(blocks)!;
    for (let at = 0; at < resamples.length; at++) resamples[at] = scoreDraw(draws, at * blocks);
    return { value: scoreDraw(new Uint8Array(blocks).fill(1), 0), resamples, observations, blocks };
  };
}

export function subtractResampled(first: Resampled, second: Resampled): Resampled {
  const resamples = first.resamples.map((value, at) => value - second.resamples[at]!);
  return { ...first, value: first.value - second.value, resamples };
}

/**
 * Student's interval on the bootstrap's standard error, within `min` to 1. Resampling cannot show what the sample
 * lacks, so the interval also leaves room for the share of items that could have gone unseen at either end of `unseen`.
 */
export function corpusInterval(
  { value, resamples, observations, blocks }: Resampled,
  min: number,
  unseen: Bounds,
): CorpusInterval {
  if (resamples.length === 0) return { corpus: observations > 0 ? value : null, corpusLow: null, corpusHigh: null };
  const centre = resamples.reduce((sum, resample) => sum + resample, 0) / resamples.length;
  const variance = resamples.reduce((sum, resample) => sum + (resample - centre) ** 2, 0) / (resamples.length - 1);
  const radius = studentFactor(blocks - 1) * Math.sqrt((variance * blocks) / (blocks - 1));
  const share = 1 - TAIL ** (1 / observations);
  return {
    corpus: value,
    corpusLow: Math.max(min, value - Math.max(radius, share * (value - (unseen.min ?? min)))),
    corpusHigh: Math.min(1, value + Math.max(radius, share * ((unseen.max ?? 1) - value))),
  };
}

/** Each observation's block. The blocks are as equal in size as they can be. */
function dealBlocks(observations: number, blocks: number): Uint16Array {
  const random = randomLcg(SEED + 1);
  const deal = new Uint16Array(observations);
  for (let at = 0; at < observations; at++) {
    const other = Math.floor(random() * (at + 1));
    deal[at] = deal[other]!;
    deal[other] = at % blocks;
  }
  return deal;
}

/** By resample and block, how often the block is drawn. */
function drawBlocks(blocks: number): Uint8Array {
  const random = randomLcg(SEED);
  const times = new Uint8Array(RESAMPLES * blocks);
  for (let start = 0; start < times.length; start += blocks) {
    for (let draw = 0; draw < blocks; draw++) times[start + Math.floor(random() * blocks)]!++;
  }
  return times;
}

function sumBlocks(
  { items, observationOf }: Sample,
  statistics: Int32Array,
  width: number,
  deal: Uint16Array,
  blocks: number,
): Float64Array {
  const sums = new Float64Array(blocks * width);
  for (let at = 0; at < items.length; at++) {
    const from = items[at]! * width;
    const to = deal[observationOf[at]!]! * width;
    for (let index = 0; index < width; index++) sums[to + index]! += statistics[from + index]!;
  }
  return sums;
}

function weighBlocks(
  sums: Float64Array,
  times: Uint8Array,
  start: number,
  blocks: number,
  totals: Float64Array,
): Float64Array {
  const width = totals.length;
  for (let index = 0; index < width; index++) {
    let total = 0;
    for (let block = 0; block < blocks; block++) total += times[start + block]! * sums[block * width + index]!;
    totals[index] = total;
  }
  return totals;
}

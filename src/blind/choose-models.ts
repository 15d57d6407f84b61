import type { Item } from "../table/table.ts";
import { BALLOT_SIZE } from "../verdict/plan.ts";
import { shuffle } from "./shuffle.ts";

/** The indexes of the models that have an answer to the item. */
export function modelsWithAnswers(item: Item, models: readonly string[]): number[] {
  return models.flatMap((name, model) => (item.answers[name] === null ? [] : [model]));
}

/**
 * Picks a ballot's worth of models so that all pairs meet about equally often: the pair that has met least, then
 * whichever models have met those least. Adds the new meetings to `meetings`.
 */
export function chooseModels(available: readonly number[], meetings: number[], random: () => number): number[] {
  const timesMet = (a: number, b: number): number => meetings[pairIndex(a, b)] ?? 0;
  let left = shuffle(available, random);
  const chosen: number[] = [];
  const fewestMeetings = (model: number): number =>
    Math.min(...available.map((rival) => (rival === model ? Number.POSITIVE_INFINITY : timesMet(model, rival))));
  const meetingsWithChosen = (model: number): number => chosen.reduce((sum, rival) => sum + timesMet(model, rival), 0);

  while (chosen.length < BALLOT_SIZE && left.length > 0) {
    const costs = left.map(chosen.length === 0 ? fewestMeetings : meetingsWithChosen);
    const next = left[costs.indexOf(Math.min(...costs))]!;
    for (const rival of chosen) meetings[pairIndex(next, rival)] = timesMet(next, rival) + 1;
    chosen.push(next);
    left = left.filter((model) => model !== next);
  }
  return chosen;
}

function pairIndex(a: number, b: number): number {
  const [low, high] = a < b ? [a, b] : [b, a];
  return (high * (high - 1)) / 2 + low;
}

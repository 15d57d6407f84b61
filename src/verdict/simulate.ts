import { randomLcg, randomNormal } from "d3-random";

export interface SimulatedPanel {
  /** How good each model's answer to a new item is. */
  drawItem(): number[];
  /** One rater's view of those answers. Ranks start at 1 and may skip numbers. */
  rate(answers: readonly number[]): { rank: number; unacceptable: boolean }[];
}

/**
 * Raters who see an answer's quality through noise, and cannot tell close answers apart. About a fifth of their votes
 * are ties, and two of them correlate at 0.42, much as real panels do. A model whose quality is 0.378 above another's
 * wins 60% of the time; 0.574 gives 65%, and 0.781 gives 70%.
 */
export function simulatePanel(qualities: readonly number[], seed: number): SimulatedPanel {
  const random = randomLcg(seed);
  const itemEffect = randomNormal.source(random)(0, Math.sqrt(0.55));
  const raterNoise = randomNormal.source(random)(0, Math.sqrt(0.45));
  return {
    drawItem: () => qualities.map((quality) => quality + itemEffect()),
    rate(answers) {
      const offset = random();
      const seen = answers.map((quality) => quality + raterNoise());
      const grades = seen.map((quality) => Math.floor(quality / 0.8 + offset));
      const best = Math.max(...grades);
      return seen.map((quality, index) => ({ rank: 1 + best - grades[index]!, unacceptable: quality < -1.5 }));
    },
  };
}

import type { Vote } from "../../src/verdict/summary.ts";
import { createProse, type Language, type Prose } from "./prose.ts";

export const MODELS = ["kestrel", "plover", "sandpiper"];
export const RATERS = 50;
const ARENA_MODELS = 100;

export type Row = Record<string, string>;

function inventCalls({ random, words, text }: Prose, count: number): { name: string; arguments: object }[] {
  return Array.from({ length: count }, () => ({
    name: ["search", "book", "cancel", "notify"][Math.floor(4 * random())]!,
    arguments: { query: text(words(4)), limit: Math.floor(20 * random()), urgent: random() < 0.5 },
  }));
}

/** Each gives a row's reference, and then the models' answers, the best first. A text is a sentence of 6 to 24 words. */
const KINDS = {
  texts({ words, reword, text }: Prose): string[] {
    const reference = words(12);
    // The last runs on, so that no item has three answers alike, which would need no vote.
    return [reference, reword(reference, 0.1), reword(reference, 0.3), [...reword(reference, 0.5), ...words(2)]].map(
      text,
    );
  },
  calls(prose: Prose): string[] {
    const reference = inventCalls(prose, 1 + Math.floor(3 * prose.random()));
    return [0, 0.1, 0.3, 0.5].map((wrong) => {
      const calls = reference.map((call) => (prose.random() < wrong ? inventCalls(prose, 1)[0] : call));
      return JSON.stringify({ content: "", tool_calls: calls });
    });
  },
  prompts: (): string[] => [],
};

export type Kind = keyof typeof KINDS;

export function inventRows(kind: Kind, size: number, language: Language): Row[] {
  const prose = createProse(language, 1);
  const headers = ["reference", ...MODELS];
  return Array.from({ length: size }, (_, row) => ({
    id: `q${row}`,
    question: prose.text(prose.words(7)),
    ...Object.fromEntries(KINDS[kind](prose).map((cell, column) => [headers[column], cell])),
  }));
}

/** A blind test's: three to an item, each by another rater, who ranks every model. */
export function inventRankings(size: number, language: Language): Vote[] {
  const { random } = createProse(language, 2);
  return Array.from({ length: size }, (_, vote) => ({
    item: String(Math.floor(vote / 3)),
    rater: String(vote % RATERS),
    ranks: Object.fromEntries(
      MODELS.map((model, place) => [model, 1 + Math.floor(3 * random() ** (1.6 - 0.4 * place))]),
    ),
  }));
}

/** An arena's: pairs among 100 models, ten votes to an item, by a thousand raters. */
export function inventPairs(size: number, language: Language): Row[] {
  const { random, words } = createProse(language, 3);
  const names = (count: number): string[] =>
    Array.from({ length: count }, (_, number) => `${words(2)[0]!.replace(/\P{L}/gu, "")}-${number}`);
  const [models, raters] = [names(ARENA_MODELS), names(1000)];
  const below = (count: number): number => Math.floor(count * random());
  return Array.from({ length: size }, () => {
    const left = below(ARENA_MODELS);
    const right = (left + 1 + below(ARENA_MODELS - 1)) % ARENA_MODELS;
    const winner = random() < 0.2 ? "tie" : random() < 1 / (1 + Math.exp((left - right) / 50)) ? "left" : "right";
    return {
      item: `q${below(size / 10)}`,
      rater: raters[below(1000)]!,
      left: models[left]!,
      right: models[right]!,
      winner,
    };
  });
}

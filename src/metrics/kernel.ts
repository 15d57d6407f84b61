import type { Score } from "./score.ts";
import type { ScorerSettings } from "./settings.ts";

/** One item's texts. Each item gets a new object, which is how kernels know that prepared work is out of date. */
export interface Texts {
  references: readonly string[];
  answers: readonly string[];
}

/** The code of a computed metric. */
export interface Kernel {
  /** The `key:value` settings that shape the score. */
  signature: string[];
  /** Scores `texts.answers[answer]`. A bare number is a score that needs no reason. */
  score(texts: Texts, answer: number): number | Score;
  corpus?: Corpus & {
    /** Those of the answer last scored. */
    statistics: Int32Array;
  };
}

/** How a score for a whole table follows from the sums of its answers' statistics. */
export interface Corpus {
  /** The number of statistics per answer. */
  width: number;
  score(sums: ArrayLike<number>): number;
  /** Why the score would mislead, if it would. */
  warning?(sums: ArrayLike<number>): string | undefined;
}

/** What the kernels of one scorer have in common. */
export class KernelContext {
  readonly settings: ScorerSettings;
  private readonly parts = new Map<string, unknown>();

  constructor(settings: ScorerSettings) {
    this.settings = settings;
  }

  /** Kernels that ask for the same key get the same object, and so tokenize or parse an item once between them. */
  share<Part>(key: string, create: () => Part): Part {
    if (!this.parts.has(key)) this.parts.set(key, create());
    return this.parts.get(key) as Part;
  }
}

/** Wraps work that is done once for all the answers to an item. */
export function oncePerItem<Prepared>(prepare: (texts: Texts) => Prepared): (texts: Texts) => Prepared {
  let last: Texts | undefined;
  let prepared: Prepared;
  return (texts: Texts): Prepared => {
    if (texts !== last) {
      prepared = prepare(texts);
      last = texts;
    }
    return prepared;
  };
}

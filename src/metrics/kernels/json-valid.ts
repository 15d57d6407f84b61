import type { Kernel, Texts } from "../kernel.ts";
import type { Score } from "../score.ts";

export function jsonValidKernel(): Kernel {
  return {
    signature: [],
    score(texts: Texts, answer: number): number | Score {
      const text = texts.answers[answer]!;
      // Throwing is slow, so prose is turned away by its first character.
      if (/^\s*(?:[[{"\d-]|true|false|null)/.test(text) && parses(text)) return 1;
      return { status: "scored", score: 0, reason: /^\s*```/.test(text) ? "in a code fence" : "not valid JSON" };
    },
  };
}

function parses(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

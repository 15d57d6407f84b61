import { isJson } from "../../table/exact-json.ts";
import type { Kernel, Texts } from "../kernel.ts";
import type { Score } from "../score.ts";

export function jsonValidKernel(): Kernel {
  return {
    signature: [],
    score(texts: Texts, answer: number): number | Score {
      const text = texts.answers[answer]!;
      // Throwing is slow, so prose is turned away by its first character.
      if (/^\s*(?:[[{"\d-]|true|false|null)/.test(text) && isJson(text)) return 1;
      return { status: "scored", score: 0, reason: /^\s*```/.test(text) ? "in a code fence" : "not valid JSON" };
    },
  };
}

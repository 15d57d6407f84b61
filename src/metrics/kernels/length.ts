import type { Kernel, Texts } from "../kernel.ts";

/** Code points, since words cannot be counted alike in every script. */
export function lengthKernel(): Kernel {
  return {
    signature: ["unit:characters"],
    score(texts: Texts, answer: number): number {
      const text = texts.answers[answer]!;
      return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
    },
  };
}

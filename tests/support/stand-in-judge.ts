import type { Seen } from "./stand-in-model.ts";

/** The text between one pair of the prompt's tags. */
export function taggedIn({ prompt }: Pick<Seen, "prompt">, tag: string): string | undefined {
  return new RegExp(`<${tag}>\\n([^]*?)\\n</${tag}>`).exec(prompt)?.[1];
}

/** A fair judge of answers that are numbers: it gives each its own number as its score, and prefers the larger. */
export function judgeByNumber(seen: Pick<Seen, "prompt">): string {
  const [own, first, second] = ["answer", "answer_a", "answer_b"].map((tag) =>
    Number.parseFloat(taggedIn(seen, tag) ?? ""),
  );
  if (!Number.isNaN(own)) return JSON.stringify({ explanation: `It is worth ${own}.`, score: own });
  const choice = first! > second! ? "A" : first! < second! ? "B" : "TIE";
  return JSON.stringify({ explanation: `A is worth ${first}, and B ${second}.`, choice });
}

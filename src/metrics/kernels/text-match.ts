import { type Kernel, type KernelContext, oncePerItem, type Texts } from "../kernel.ts";
import type { Ignorable } from "../settings.ts";

export function exactMatchKernel(context: KernelContext): Kernel {
  return matchKernel(context, (answer, reference) => answer === reference);
}

export function containsKernel(context: KernelContext): Kernel {
  return matchKernel(context, (answer, reference) => answer.includes(reference));
}

function matchKernel(context: KernelContext, matches: (answer: string, reference: string) => boolean): Kernel {
  const { ignore = [], references } = context.settings;
  const loosened = oncePerItem((texts) => texts.references.map((reference) => loosen(reference, ignore)));
  return {
    signature: [`nrefs:${references.count}`, `ignore:${ignore.join("+") || "nothing"}`],
    score(texts: Texts, answer: number): number {
      const given = texts.answers[answer]!;
      const text = loosen(given, ignore);
      // A reference that loosening leaves empty, such as `?`, would be in every answer, so it is compared as written.
      const found = loosened(texts).some((reference, index) =>
        reference === "" ? matches(given, texts.references[index]!) : matches(text, reference),
      );
      return found ? 1 : 0;
    },
  };
}

function loosen(given: string, ignore: readonly Ignorable[]): string {
  let text = given;
  // By way of upper case, so that `ß` meets `SS`; and Greek has two small sigmas.
  if (ignore.includes("case")) text = text.toUpperCase().toLowerCase().replaceAll("ς", "σ");
  // A sign, point or separator before a digit stays: -1 is not 1, nor 3.5 35.
  if (ignore.includes("punctuation")) text = text.replace(/(?![-.,:/]\p{Nd})\p{P}/gu, "");
  if (ignore.includes("whitespace")) text = text.replace(/\s+/g, " ").trim();
  return text;
}

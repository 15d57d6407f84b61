import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { Language } from "../../verdict/wording.ts";
import { languageOf } from "../text/language-of.ts";

/** The props that show one of an evaluation's sentences: in the page's language where it has that, else marked as English. */
export function sentenceProps(
  { japanese = {} }: Evaluation,
  text: string,
  language: Language,
): { lang: Language; children: string } {
  if (language === "ja" && Object.hasOwn(japanese, text)) return { lang: "ja", children: japanese[text]! };
  return { lang: /^[ -~]/.test(text) ? "en" : (languageOf(text) ?? "en"), children: text };
}

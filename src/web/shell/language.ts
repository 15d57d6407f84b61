import type { Language } from "../../verdict/wording.ts";
import { recall, remember } from "./storage.ts";

const preferred = [recall<string>("language"), ...navigator.languages].find((tag) => /^(en|ja)\b/.test(tag ?? ""));

/** The visitor's own choice, else the first of the browser's languages that the pages speak. */
export const language: Language = preferred?.startsWith("ja") ? "ja" : "en";

export const otherLanguage: Language = language === "ja" ? "en" : "ja";

export function switchLanguage(): void {
  remember("language", otherLanguage);
  location.reload();
}

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
const HAN = /\p{sc=Han}/u;

/**
 * The `lang` that gives Japanese text Japanese glyphs, whatever the page's language. Han characters alone (東京) could
 * be Chinese, so there the texts around it decide.
 */
export function languageOf(text: string, neighbours: string[] = []): "ja" | undefined {
  const japanese = KANA.test(text) || (HAN.test(text) && neighbours.some((neighbour) => KANA.test(neighbour)));
  return japanese ? "ja" : undefined;
}

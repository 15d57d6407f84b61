import type { Span } from "./create-name-finder.ts";

/** HTML, XML, and a chat template's markers such as `<|im_end|>`. */
const TAG = /<\/?[A-Za-z|][^<>\n]{0,200}>/g;
const INLINE_TAG = /^<\/?(?:a|b|code|em|font|i|mark|span|strong|u)[ >]/i;

/** A text as it reads, and the way back from a span of that to the text as written. */
export interface Reading {
  text: string;
  asWritten(span: Span): Span;
}

/** A tag within a sentence is dropped, and any other ends the line. Null where there is no tag. */
export function withoutTags(written: string): Reading | null {
  const standIn = (tag: string): string => (INLINE_TAG.test(tag) ? "" : "\n");
  const text = written.includes("<") ? written.replace(TAG, standIn) : written;
  if (text.length === written.length) return null;

  let places: number[] | undefined;
  function findPlaces(): number[] {
    const found: number[] = [];
    let from = 0;
    for (const { 0: tag, index } of written.matchAll(TAG)) {
      while (from < index + standIn(tag).length) found.push(from++);
      from = index + tag.length;
    }
    while (from < written.length) found.push(from++);
    return found;
  }
  return {
    text,
    asWritten({ start, end }: Span): Span {
      places ??= findPlaces();
      return { start: places[start]!, end: places[end - 1]! + 1 };
    },
  };
}

import type { Span } from "./create-name-finder.ts";
import { literal } from "./literal.ts";

/** How far, in characters, a name may start from the end of its cue. */
const REACH_BEFORE = 100;
const REACH_AFTER = 120;

const EAST_ASIAN = /[\u3000-\ud7ff]/;

/**
 * Finds the parts of a text that are near a cue. This is the only work done on every character of every answer.
 * A regular expression is quick for East Asian cues but several times too slow for Latin ones, so those are sought
 * by a rolling hash of the last four characters, and confirmed where it fits.
 */
export function createCueFinder(cues: string[]): (text: string) => Span[] {
  const latin = cues.filter((cue: string): boolean => !EAST_ASIAN.test(cue));
  const eastAsian = cues.filter((cue: string): boolean => EAST_ASIAN.test(cue));
  const eastAsianCue = new RegExp(eastAsian.map(literal).join("|"), "g");
  const afterLatinCue = new RegExp(`(?<=${latin.map(literal).join("|")})`, "iy");
  const mayEndCue = new Uint8Array(2 ** 16);
  for (const cue of latin) {
    const codes = [...cue].map((character: string): number => character.charCodeAt(0));
    // Any character may come before a cue of three.
    for (let before = 0; before < 32; before++) mayEndCue[codes.reduce(roll, before)] = 1;
  }

  return (text: string): Span[] => {
    const spans: Span[] = [];
    let hash = 0;
    for (let index = 0; index < text.length; index++) {
      hash = roll(hash, text.charCodeAt(index));
      if (mayEndCue[hash] === 0) continue;
      afterLatinCue.lastIndex = index + 1;
      if (afterLatinCue.test(text)) addSpan(spans, index + 1);
    }
    eastAsianCue.lastIndex = 0;
    while (eastAsianCue.test(text)) addSpan(spans, eastAsianCue.lastIndex);
    return spans;
  };
}

/** Five bits of a letter are the same in either case. */
function roll(hash: number, code: number): number {
  return ((hash << 4) ^ (code & 31)) & 0xffff;
}

function addSpan(spans: Span[], cueEnd: number): void {
  const start = Math.max(0, cueEnd - REACH_BEFORE);
  const end = cueEnd + REACH_AFTER;
  const last = spans.at(-1);
  if (last && last.start <= start && start <= last.end) last.end = Math.max(last.end, end);
  else spans.push({ start, end });
}

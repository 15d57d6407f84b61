import { literal } from "../../literal.ts";
import type { Span } from "./create-name-finder.ts";

/** How far, in characters, a name may start from the end of its cue. */
const REACH_BEFORE = 48;
const REACH_AFTER = 112;

const HASHES = 2 ** 20;
const BEFORE_WORD = ' \n"“*';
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
  const confirmations = confirmationsByHash(latin);
  const mayEndCue = new Uint8Array(HASHES);
  for (const hash of confirmations.keys()) mayEndCue[hash] = 1;

  return (text: string): Span[] => {
    const spans: Span[] = [];
    for (let end = nextFit(mayEndCue, text, 0); end !== -1; end = nextFit(mayEndCue, text, end)) {
      for (const pattern of confirmations.get(hashBefore(text, end))!) {
        pattern.lastIndex = end;
        if (pattern.test(text)) addSpan(spans, end);
      }
    }
    eastAsianCue.lastIndex = 0;
    while (eastAsianCue.test(text)) addSpan(spans, eastAsianCue.lastIndex);
    return spans;
  };
}

/** Patterns that match at the end of a cue, by the hash of its last characters. */
function confirmationsByHash(cues: string[]): Map<number, RegExp[]> {
  const confirmations = new Map<number, RegExp[]>();
  for (const cue of cues) {
    const pattern = new RegExp(`(?<=\\b${literal(cue)})`, cue === cue.toLowerCase() ? "iy" : "y");
    const endings = cue.length > 3 ? [cue] : [...BEFORE_WORD].map((character: string): string => character + cue);
    for (const hash of new Set(endings.map((ending: string): number => hashBefore(ending, ending.length)))) {
      confirmations.set(hash, [...(confirmations.get(hash) ?? []), pattern]);
    }
  }
  return confirmations;
}

/** The first index past `from` at which a cue may end, or -1. */
function nextFit(mayEndCue: Uint8Array, text: string, from: number): number {
  let hash = hashBefore(text, from);
  for (let index = from; index < text.length; index++) {
    hash = roll(hash, text.charCodeAt(index));
    if (mayEndCue[hash] === 1) return index + 1;
  }
  return -1;
}

function hashBefore(text: string, end: number): number {
  let hash = 0;
  for (let index = Math.max(0, end - 4); index < end; index++) hash = roll(hash, text.charCodeAt(index));
  return hash;
}

/** The low five bits of a letter are the same in either case, and those of a space are zero. */
function roll(hash: number, code: number): number {
  return ((hash << 5) | (code & 31)) & (HASHES - 1);
}

function addSpan(spans: Span[], cueEnd: number): void {
  const start = Math.max(0, cueEnd - REACH_BEFORE);
  const end = cueEnd + REACH_AFTER;
  const last = spans.at(-1);
  if (last && last.start <= start && start <= last.end) last.end = Math.max(last.end, end);
  else spans.push({ start, end });
}

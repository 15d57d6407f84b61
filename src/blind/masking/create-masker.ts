import { MASK } from "../../ballot-text.ts";
import { literal } from "../../literal.ts";
import { createCueFinder } from "./create-cue-finder.ts";
import { createNameFinder, type Mention, type Span } from "./create-name-finder.ts";
import { findMachineNames } from "./find-machine-names.ts";
import { type Naming, namingOf } from "./naming-of.ts";
import type { Party } from "./phrasing.ts";
import { signatureSpans } from "./signatures.ts";
import { type Reading, withoutTags } from "./without-tags.ts";

export type Masker = (text: string) => string;

/** Each costs a pass over the text, and no answer has more names for itself. */
const MOST_UNLISTED_NAMES = 8;

/**
 * Returns a function that hides the names by which an answer identifies itself or its maker or, for the
 * `addressee`, those by which a model is told who it is.
 * It is not told which of the `models` wrote a text, so masking treats every answer alike.
 */
export function createMasker(models: string[], party: Party = "writer"): Masker {
  const { cues, isOwnName } = namingOf(party);
  const findCues = createCueFinder(cues);
  const findNames = createNameFinder(models);
  const ownNames = (text: string, mentions: Mention[]): Set<Mention> => findOwnNames(text, mentions, isOwnName);

  function maskOwnNames(written: string, { text, asWritten }: Reading): string {
    // Nearly every answer ends here, having been searched for names in a few short spans at most.
    const suspect = party === "writer" ? [...findCues(text), ...signatureSpans(text)] : findCues(text);
    if (!suspect.some((span: Span): boolean => ownNames(text, findNames(text, span)).size > 0)) return written;

    const mentions = findNames(text, { start: 0, end: text.length });
    const own = ownNames(text, mentions);
    const repeatsOwnName = createRepeatTest(text, own);
    const hidden = mentions.filter((mention: Mention): boolean => own.has(mention) || repeatsOwnName(mention));
    const unlisted = hidden.filter(({ kind }: Mention): boolean => kind === "unlisted");
    return maskRepeats(mask(written, hidden.map(asWritten)), spellingsOf(text, unlisted));
  }

  return (cell: string): string => {
    const text = party === "writer" ? mask(cell, findMachineNames(cell, models, findNames)) : cell;
    // Tags can stand between a name and the words that make it the writer's own, and can hold such words themselves.
    const reading = withoutTags(text);
    const masked = reading ? maskOwnNames(text, reading) : text;
    return maskOwnNames(masked, { text: masked, asWritten: (span: Span): Span => span });
  };
}

function findOwnNames(text: string, mentions: Mention[], isOwnName: Naming["isOwnName"]): Set<Mention> {
  const own = new Set<Mention>();
  let previous: Mention | undefined;
  for (const mention of mentions) {
    if (isOwnName(text, mention, previous)) {
      own.add(mention);
      previous = mention;
    }
  }
  return own;
}

/** "I am Llama" hides a later "Llama 2" too, but not "llama wool". */
function createRepeatTest(text: string, own: Set<Mention>): (mention: Mention) => boolean {
  const listed = [...own].filter(({ kind }: Mention): boolean => kind !== "unlisted");
  const keys = [...new Set(listed.flatMap((mention: Mention): string[] => mention.keys))];
  const spellings = spellingsOf(text, [...own]);
  return (mention: Mention): boolean => {
    if (mention.kind === "everyday" || mention.kind === "unlisted" || isPartOfCompound(text, mention)) return false;
    if (mention.mayBeWord) return spellings.has(text.slice(mention.start, mention.end));
    return mention.keys.some((key: string): boolean => keys.some((ownKey: string): boolean => akin(key, ownKey)));
  };
}

/** "heron" and "heron7b", or "gpt" and "chatgpt". */
function akin(a: string, b: string): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return short.length < 3 ? short === long : long.includes(short);
}

/** 甲 in 甲羅. */
function isPartOfCompound(text: string, { start, end }: Span): boolean {
  return end - start === 1 && /[一-鿿]{2}/.test(text.slice(Math.max(0, start - 1), end + 1));
}

function spellingsOf(text: string, names: Span[]): Set<string> {
  return new Set(names.map(({ start, end }: Span): string => text.slice(start, end)));
}

/** Names on no list are found only where they are introduced, so their other mentions are sought by spelling. */
function maskRepeats(text: string, names: Set<string>): string {
  return [...names]
    .slice(0, MOST_UNLISTED_NAMES)
    .reduce(
      (masked: string, name: string): string => masked.replace(new RegExp(`\\b${literal(name)}\\b`, "g"), MASK),
      text,
    );
}

function mask(text: string, spans: Span[]): string {
  let masked = "";
  let from = 0;
  for (const { start, end } of spans.toSorted((a: Span, b: Span): number => a.start - b.start)) {
    if (start >= from) masked += text.slice(from, start) + MASK;
    from = Math.max(from, end);
  }
  return masked + text.slice(from);
}

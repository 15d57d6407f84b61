import { literal } from "../../literal.ts";
import {
  COINED_MODELS,
  EDITIONS,
  EVERYDAY_WORDS,
  MAKER_ENDINGS,
  MAKERS,
  WORDLIKE_MAKERS,
  WORDLIKE_MODELS,
} from "./known-names.ts";

export interface Span {
  start: number;
  end: number;
}

/** A name in a text, with its version. Whether it is used of the writer is for the rules to say. */
export interface Mention extends Span {
  /** The same for every spelling and version of a name. "Google Gemini" has two. */
  keys: string[];
  /**
   * `everyday` is written just as the common word would be, such as "base" or "llama".
   * `unlisted` is any other capitalised name, in a place where a model or a maker might stand.
   */
  kind: "model" | "maker" | "everyday" | "unlisted";
  /** Whether the same letters elsewhere could well be a common word, as "Base" and "heron" could. */
  mayBeWord: boolean;
}

type Source = "coined model" | "wordlike model" | "maker" | "wordlike maker" | "column" | "everyday";

/** Bounds the search pattern. A longer column name is still known by its first words. */
const LONGEST_NAME = 100;
const LETTER = "A-Za-zÀ-ÖØ-öø-ɏͰ-ӿ";
const KATAKANA = "ァ-ヺー";
const SEPARATORS = /[\s_\-‐‑–]+/;
const SEPARATOR = "[ \\u00a0_\\-‐‑–]";

const EVERYDAY_KEYS = new Set([...EVERYDAY_WORDS, ...EDITIONS].map(keyOf));
const NUMBER = String.raw`[vVrRkKL]?\d{1,8}(?:[.x]\d{1,3}){0,3}[a-zA-Z]?`;
const EDITION = `${EDITIONS.join("|")}|${EDITIONS.join("|").toUpperCase()}|mini|nano|turbo|sonnet|opus|haiku`;
const VERSION = suffixes([
  `${SEPARATOR}?(?:${NUMBER}|${EDITION})`,
  `[-_:](?:${NUMBER}|${EDITIONS.join("|").toLowerCase()}|it)`,
  String.raw` ?\(${NUMBER}\)|\+`,
]);
const MAKER_ENDING = suffixes([`${SEPARATOR}?(?:${MAKER_ENDINGS.join("|")})`, ", (?:Inc|PBC)"]);
const SURNAME = new RegExp(`(?: (?:de |van |von )?|-)[A-ZÀ-Þ][a-zß-ÿ]|[・=·][${KATAKANA}一-鿿]`, "y");
const UNLISTED =
  /(?:\b(?:am|is|[Yy]ou are|by|at|from|called|named) |['’]m |[は、])\*{0,2}((?!AI\b|I\b)[A-Z][\w-]{1,24}(?: (?!I\b)[A-Z][\w-]{1,24}){0,3})(?!\w)/g;
const ONLY_LOWER_CASE = /^[a-z ]+$/;
// "Base", "output_1" and "command-light", but not "fine-tuned".
const WRITTEN_AS_NAME = /^[A-Z][a-z]|[a-z].*[\d_]|[a-z]-(?!\w*ed$)/;

/** Finds the names that start within a span of a text, in order. */
export function createNameFinder(models: string[]): (text: string, within: Span) => Mention[] {
  const sources = new Map<string, Source>();
  const spellings = new Set<string>();
  const add = (names: string[], source: Source): void => {
    for (const name of names) {
      const mayBeEveryday = source === "column" || source === "wordlike model";
      if (!sources.has(keyOf(name))) sources.set(keyOf(name), mayBeEveryday && isEveryday(name) ? "everyday" : source);
      spellings.add(name);
    }
  };
  add(COINED_MODELS, "coined model");
  add(MAKERS, "maker");
  add(WORDLIKE_MAKERS, "wordlike maker");
  add(models.flatMap(namesInColumn), "column");
  // After the columns, so that with a column `bard` even "I am bard" is a name.
  add(WORDLIKE_MODELS, "wordlike model");
  const longest = Math.max(...[...spellings].map((name: string): number => name.length));
  const anyName = patternFor([...spellings]);

  return (text: string, within: Span): Mention[] => {
    // The slice keeps the search from running on to the end of the text.
    const searched = text.slice(0, within.end + longest + 1);
    const mentions: Mention[] = [];
    forEachMatch(anyName, searched, within, (match: RegExpExecArray): number => {
      const source = sources.get(keyOf(match[0])) ?? "column";
      const mention = readMention(text, match, source);
      const previous = mentions.at(-1);
      if (previous && formOneName(text, previous, mention)) {
        mentions[mentions.length - 1] = {
          ...mention,
          start: previous.start,
          keys: [...previous.keys, ...mention.keys],
        };
      } else mentions.push(mention);
      return mention.end;
    });
    const listed = mentions.filter((mention: Mention): boolean => !hasSurname(text, mention, sources));
    return withUnlisted(searched, within, listed);
  };
}

/** `visit` returns the index at which the search goes on. */
function forEachMatch(pattern: RegExp, text: string, within: Span, visit: (match: RegExpExecArray) => number): void {
  pattern.lastIndex = within.start;
  for (let match = pattern.exec(text); match && match.index < within.end; match = pattern.exec(text)) {
    pattern.lastIndex = visit(match);
  }
}

function readMention(text: string, match: RegExpExecArray, source: Source): Mention {
  const [name] = match;
  const start = match.index;
  const nameEnd = start + name.length;
  const keys = [keyOf(name)];
  const isMaker = source === "maker" || source === "wordlike maker";
  const end = endOf(isMaker ? MAKER_ENDING : VERSION, text, nameEnd);
  const isBareWord = end === nameEnd && ONLY_LOWER_CASE.test(name);
  if (source === "everyday" ? !WRITTEN_AS_NAME.test(name) : isBareWord && source.startsWith("wordlike")) {
    return { start, end: nameEnd, keys, kind: "everyday", mayBeWord: true };
  }
  const mayBeWord = source === "everyday" || (source === "column" && isBareWord);
  return { start, end, keys, kind: isMaker ? "maker" : "model", mayBeWord };
}

/** "Claude Monet" is somebody else. */
function hasSurname(text: string, { keys, kind, end }: Mention, sources: Map<string, Source>): boolean {
  return kind !== "maker" && sources.get(keys.at(-1)!) !== "coined model" && endOf(SURNAME, text, end) > end;
}

function withUnlisted(text: string, within: Span, listed: Mention[]): Mention[] {
  const mentions: Mention[] = [];
  let next = 0;
  forEachMatch(UNLISTED, text, within, (match: RegExpExecArray): number => {
    const name = match[1]!;
    const end = match.index + match[0].length;
    const start = end - name.length;
    while (next < listed.length && listed[next]!.end <= start) mentions.push(listed[next++]!);
    const overlapsListed = next < listed.length && listed[next]!.start < end;
    if (!overlapsListed) mentions.push({ start, end, keys: [keyOf(name)], kind: "unlisted", mayBeWord: false });
    return end;
  });
  return mentions.concat(listed.slice(next));
}

/** "Google Gemini" or "meta-llama/Llama-2". */
function formOneName(text: string, first: Mention, second: Mention): boolean {
  if (first.keys.length > 3 || second.start > first.end + 1) return false;
  const gap = text.slice(first.end, second.start);
  if (gap === "-" || gap === "/") return first.kind !== "everyday";
  return (gap === " " || gap === "") && !first.mayBeWord && !second.mayBeWord;
}

/** The column's name, that name without its folder or its size, and each distinctive word of it. */
function namesInColumn(column: string): string[] {
  const whole = column.trim().slice(0, LONGEST_NAME);
  const lastPart = whole.slice(whole.lastIndexOf("/") + 1);
  const unversioned = lastPart.replace(/[\s_\-:(（]+v?\d.*/is, "");
  const distinctive = wordsOf(whole).filter((word: string): boolean => !isEveryday(word));
  return [whole, whole.normalize("NFKC"), lastPart, unversioned, ...distinctive]
    .map((name: string): string => name.slice(0, LONGEST_NAME))
    .filter((name: string): boolean => keyOf(name) !== "");
}

function wordsOf(name: string): string[] {
  return name.normalize("NFKC").match(/[a-zÀ-ɏ]{3,}|[^\P{L}a-zÀ-ɏ]{2,}/giu) ?? [];
}

/** "base", "fine-tuned", "Output 1" or "2". */
function isEveryday(name: string): boolean {
  const words = name.toLowerCase().split(SEPARATORS);
  return words.every((word: string): boolean => EVERYDAY_KEYS.has(word) || /^(?:\d+|[a-z])$/.test(word));
}

function keyOf(name: string): string {
  return name.toLowerCase().split(SEPARATORS).join("");
}

/** Matches the longest of the names, as a whole word in the scripts that show where words end. */
function patternFor(names: string[]): RegExp {
  // Grouping by first letter spares the search from trying every name at every place.
  const byInitial = new Map<string, string[]>();
  for (const name of names.sort((a: string, b: string): number => keyOf(b).length - keyOf(a).length)) {
    const [first = "", ...others] = name.split(SEPARATORS).filter(Boolean);
    const initial = /^[A-Z]/.test(first) ? first[0]!.toLowerCase() : first[0]!;
    const rest = [first.slice(1), ...others].map(literal).join(`${SEPARATOR}?`);
    byInitial.set(initial, [...(byInitial.get(initial) ?? []), rest]);
  }
  const initials = [...byInitial.keys()].map(literal).join("");
  const alternatives = [...byInitial].map(
    ([initial, rests]: [string, string[]]): string => `${literal(initial)}(?:${rests.join("|")})`,
  );
  const insideWord = `(?<=[${LETTER}\\d])[${LETTER}\\d]|(?<=[${KATAKANA}])[${KATAKANA}]`;
  const wordGoesOn = `(?<=[${LETTER}\\d])[${LETTER}]|(?<=\\d)\\d|(?<=[${KATAKANA}])[${KATAKANA}]`;
  return new RegExp(`(?=[${initials}])(?!${insideWord})(?:${alternatives.join("|")})(?!${wordGoesOn})`, "gi");
}

function suffixes(forms: string[]): RegExp {
  return new RegExp(`(?:(?:${forms.join("|")})(?![${LETTER}\\d])){1,8}`, "y");
}

/** Where a sticky pattern that starts at `index` ends, or `index` if it does not match. */
function endOf(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : index;
}

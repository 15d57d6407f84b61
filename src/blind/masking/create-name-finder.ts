import { COINED_MODELS, EDITIONS, EVERYDAY_WORDS, MAKER_ENDINGS, MAKERS, WORDLIKE_MODELS } from "./known-names.ts";

export interface Span {
  start: number;
  end: number;
}

/** A name in a text, with its version. Whether it is used of the writer is for the rules to say. */
export interface Mention extends Span {
  /** The same for every spelling and version of a name. "Google Gemini" has two. */
  keys: string[];
  /** `everyday` is a name written just as the common word would be, such as "base" or "llama". */
  kind: "model" | "maker" | "everyday";
  /** In lower case and with no version, so that it may also be a word that is not on our lists. */
  mayBeWord: boolean;
}

type Source = "coined" | "wordlike" | "maker" | "column" | "everyday";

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
const ONLY_LOWER_CASE = /^[a-z ]+$/;
const CAPITALISED = /^[A-Z][a-z]/;

/** Finds the known names and the columns' names that start within a span of a text. */
export function createNameFinder(models: string[]): (text: string, within: Span) => Mention[] {
  const sources = new Map<string, Source>();
  const spellings = new Set<string>();
  const add = (names: string[], source: Source): void => {
    for (const name of names) {
      const key = keyOf(name);
      if (!sources.has(key)) sources.set(key, EVERYDAY_KEYS.has(key) ? "everyday" : source);
      spellings.add(name);
    }
  };
  add(COINED_MODELS, "coined");
  add(WORDLIKE_MODELS, "wordlike");
  add(MAKERS, "maker");
  add(models.flatMap(namesInColumn), "column");
  const anyName = patternFor([...spellings]);

  return (text: string, within: Span): Mention[] => {
    const mentions: Mention[] = [];
    const surnamed = new Set<Mention>();
    // The slice keeps the search from running on to the end of the text.
    const searched = text.slice(0, within.end + LONGEST_NAME);
    anyName.lastIndex = within.start;
    for (let match = anyName.exec(searched); match && match.index < within.end; match = anyName.exec(searched)) {
      const source = sources.get(keyOf(match[0])) ?? "column";
      let mention = readMention(text, match, source);
      anyName.lastIndex = mention.end;
      const previous = mentions.at(-1);
      if (previous && formOneName(text, previous, mention)) {
        mentions.pop();
        mention = { ...mention, start: previous.start, keys: [...previous.keys, ...mention.keys] };
      }
      mentions.push(mention);
      if (source !== "coined" && source !== "maker" && endOf(SURNAME, text, mention.end) > mention.end) {
        surnamed.add(mention);
      }
    }
    return mentions.filter((mention: Mention): boolean => !surnamed.has(mention));
  };
}

function readMention(text: string, match: RegExpExecArray, source: Source): Mention {
  const [name] = match;
  const start = match.index;
  const nameEnd = start + name.length;
  const keys = [keyOf(name)];
  if (source === "everyday" && !CAPITALISED.test(name)) {
    return { start, end: nameEnd, keys, kind: "everyday", mayBeWord: true };
  }
  const end = endOf(source === "maker" ? MAKER_ENDING : VERSION, text, nameEnd);
  const mayBeWord = end === nameEnd && (source === "everyday" || (source !== "coined" && ONLY_LOWER_CASE.test(name)));
  if (source === "maker") return { start, end, keys, kind: "maker", mayBeWord };
  return { start, end, keys, kind: source === "wordlike" && mayBeWord ? "everyday" : "model", mayBeWord };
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
  const words = whole.normalize("NFKC").match(/[a-zÀ-ɏ]{3,}|[^\P{L}a-zÀ-ɏ]{2,}/giu) ?? [];
  const distinctive = words.filter((word: string): boolean => !EVERYDAY_KEYS.has(keyOf(word)));
  return [whole, whole.normalize("NFKC"), lastPart, unversioned, ...distinctive]
    .map((name: string): string => name.slice(0, LONGEST_NAME))
    .filter((name: string): boolean => keyOf(name) !== "");
}

function keyOf(name: string): string {
  return name.toLowerCase().split(SEPARATORS).join("");
}

/** Matches the longest of the names, as a whole word in the scripts that show where words end. */
function patternFor(names: string[]): RegExp {
  const alternatives = names
    .sort((a: string, b: string): number => b.length - a.length)
    .map((name: string): string => name.split(SEPARATORS).filter(Boolean).map(literal).join(`${SEPARATOR}?`));
  const insideWord = `(?<=[${LETTER}\\d])[${LETTER}\\d]|(?<=[${KATAKANA}])[${KATAKANA}]`;
  const wordGoesOn = `(?<=[${LETTER}\\d])[${LETTER}]|(?<=\\d)\\d|(?<=[${KATAKANA}])[${KATAKANA}]`;
  return new RegExp(`(?!${insideWord})(?:${alternatives.join("|")})(?!${wordGoesOn})`, "gi");
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

function suffixes(forms: string[]): RegExp {
  return new RegExp(`(?:(?:${forms.join("|")})(?![${LETTER}\\d])){1,8}`, "y");
}

/** Where a sticky pattern that starts at `index` ends, or `index` if it does not match. */
function endOf(pattern: RegExp, text: string, index: number): number {
  pattern.lastIndex = index;
  return pattern.test(text) ? pattern.lastIndex : index;
}

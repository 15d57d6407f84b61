import type { Mention, Span } from "./create-name-finder.ts";
import { ENGLISH } from "./english.ts";
import { JAPANESE } from "./japanese.ts";
import { CHINESE, FRENCH, GERMAN, KOREAN, SPANISH } from "./other-languages.ts";
import type { Party, Phrasing, Rule } from "./phrasing.ts";
import { isSignature } from "./signatures.ts";

/** "クロード（Claude）", in any language. */
const ALIAS: Rule = { sinceOwnName: " ?[(（]", after: "[)）]" };

/** How far, in characters, a rule looks back for the writer's previous name. */
const REACH = 160;

const OPENERS = "*_`\"'“‘„«「『【[";
const CLOSERS = "*_`\"'”’“»」』】]";

type RuleTest = (text: string, name: Span, kind: Mention["kind"], sinceOwnName: string | undefined) => boolean;

export interface Naming {
  /** Rules can match only near one of these. */
  cues: string[];
  /** Whether the words around a name make it the party's own or its maker's. `previous` is the last such name. */
  isOwnName(text: string, mention: Mention, previous: Mention | undefined): boolean;
}

const namings: Partial<Record<Party, Naming>> = {};

/** The ways in which the party is named, in every language. */
export function namingOf(party: Party): Naming {
  namings[party] ??= createNaming(party);
  return namings[party];
}

function createNaming(party: Party): Naming {
  const phrasings = [ENGLISH, JAPANESE, CHINESE, KOREAN, GERMAN, FRENCH, SPANISH].map((language) => language[party]);
  const rules = [...phrasings.flatMap(({ rules }: Phrasing): Rule[] => rules), ALIAS].map(compile);
  return {
    cues: phrasings.flatMap(({ cues }: Phrasing): string[] => cues),
    isOwnName(text: string, mention: Mention, previous: Mention | undefined): boolean {
      const name = withQuotes(text, mention);
      const sinceOwnName =
        previous && name.start - previous.end <= REACH
          ? text.slice(withQuotes(text, previous).end, name.start)
          : undefined;
      return (
        rules.some((test: RuleTest): boolean => test(text, name, mention.kind, sinceOwnName)) ||
        (party === "writer" && isSignature(text, mention))
      );
    },
  };
}

function withQuotes(text: string, { start, end }: Span): Span {
  let depth = 0;
  while (depth < 4 && depth < start && OPENERS.includes(text[start - depth - 1]!)) depth++;
  let closed = 0;
  while (closed < depth && end + closed < text.length && CLOSERS.includes(text[end + closed]!)) closed++;
  return { start: start - depth, end: end + closed };
}

function compile({ kinds = ["model", "maker"], before, sinceOwnName, after }: Rule): RuleTest {
  const beforePattern = before === undefined ? undefined : new RegExp(`(?<=${before})`, "iy");
  const afterPattern = after === undefined ? undefined : new RegExp(after, "iy");
  const gapPattern = sinceOwnName === undefined ? undefined : new RegExp(`^(?:${sinceOwnName})$`, "i");
  return (text: string, name: Span, kind: Mention["kind"], gap: string | undefined): boolean =>
    kinds.includes(kind) &&
    (!gapPattern || (gap !== undefined && gapPattern.test(gap))) &&
    matchesAt(beforePattern, text, name.start) &&
    matchesAt(afterPattern, text, name.end);
}

function matchesAt(pattern: RegExp | undefined, text: string, index: number): boolean {
  if (!pattern) return true;
  pattern.lastIndex = index;
  return pattern.test(text);
}

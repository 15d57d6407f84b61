import type { Mention, Span } from "./create-name-finder.ts";
import { ENGLISH } from "./english.ts";
import { JAPANESE } from "./japanese.ts";
import type { Language, Rule } from "./language.ts";
import { CHINESE, FRENCH, GERMAN, KOREAN, SPANISH } from "./other-languages.ts";

/** "クロード（Claude）", in any language. */
const ALIAS: Rule = { sinceOwnName: " ?[(（]", after: "[)）]" };

const LANGUAGES = [ENGLISH, JAPANESE, CHINESE, KOREAN, GERMAN, FRENCH, SPANISH];
const RULES = [...LANGUAGES.flatMap(({ rules }: Language): Rule[] => rules), ALIAS].map(compile);

/** Rules can match only near one of these. */
export const CUES: string[] = LANGUAGES.flatMap(({ cues }: Language): string[] => cues);

/** How far, in characters, a rule looks back for the writer's previous name. */
const REACH = 160;

const OPENERS = "*_`\"'“‘„«「『【[";
const CLOSERS = "*_`\"'”’“»」』】]";

type RuleTest = (text: string, name: Span, kind: Mention["kind"], sinceOwnName: string | undefined) => boolean;

/** Whether the words around a name make it the writer's own or its maker's. `previous` is the last such name. */
export function namesWriter(text: string, mention: Mention, previous: Mention | undefined): boolean {
  const name = withQuotes(text, mention);
  const sinceOwnName =
    previous && name.start - previous.end <= REACH ? text.slice(withQuotes(text, previous).end, name.start) : undefined;
  return RULES.some((test: RuleTest): boolean => test(text, name, mention.kind, sinceOwnName));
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

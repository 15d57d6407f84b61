import type { Mention, Span } from "./create-name-finder.ts";
import { ENGLISH } from "./english.ts";
import { JAPANESE } from "./japanese.ts";
import type { Language, Rule } from "./language.ts";
import { CHINESE, FRENCH, GERMAN, KOREAN, SPANISH } from "./other-languages.ts";

/** "クロード（Claude）", in any language. */
const ALIAS: Rule = { sinceOwnName: " ?[(（]", after: "[)）]" };

const LANGUAGES = [ENGLISH, JAPANESE, CHINESE, KOREAN, GERMAN, FRENCH, SPANISH];
const CUE = new RegExp(LANGUAGES.map(({ cues }: Language): string => cues).join("|"), "g");
const RULES = [...LANGUAGES.flatMap(({ rules }: Language): Rule[] => rules), ALIAS].map(compile);

/** How far, in characters, a name may start from its cue or from the writer's previous name. */
const REACH_BEFORE = 60;
const REACH_AFTER = 160;

const OPENERS = "*_`\"'“‘„«「『【[";
const CLOSERS = "*_`\"'”’“»」』】]";

type RuleTest = (text: string, name: Span, kind: Mention["kind"], sinceOwnName: string | undefined) => boolean;

/** The parts of a text where the writer may be speaking of itself. They do not overlap. */
export function cueSpans(text: string): Span[] {
  const spans: Span[] = [];
  CUE.lastIndex = 0;
  while (CUE.test(text)) {
    const start = Math.max(0, CUE.lastIndex - REACH_BEFORE);
    const end = CUE.lastIndex + REACH_AFTER;
    const last = spans.at(-1);
    if (last && start <= last.end) last.end = end;
    else spans.push({ start, end });
  }
  return spans;
}

/** Whether the words around a name make it the writer's own or its maker's. `previous` is the last such name. */
export function namesWriter(text: string, mention: Mention, previous: Mention | undefined): boolean {
  const name = withQuotes(text, mention);
  const sinceOwnName =
    previous && name.start - previous.end <= REACH_AFTER
      ? text.slice(withQuotes(text, previous).end, name.start)
      : undefined;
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

import type { Mention, Span } from "./create-name-finder.ts";
import { AI_LAB } from "./phrasing.ts";

/** What a cell is shows within this many characters. */
const OPENING = 160;

const MODEL_ID = String.raw`[\x60'"]?[\w./:@-]{1,80}[\x60'"]?`;
const ERROR = new RegExp(
  String.raw`^[\s[<(*]{0,4}(?:${[
    String.raw`(?:[\w.]{1,60}|(?:API|HTTP|Request) )?(?:error|exception)(?:[:(\]>]| code\b| \d{3}\b| - | (?:calling|from|while|during) .{1,60}:)`,
    String.raw`Traceback \(most|An error occurred(?::| \()|(?:(?:API )?(?:request|call) )?failed:|エラー[:：]`,
    String.raw`(?:HTTP )?[45]\d\d:? (?:[{-]|models?\b|RESOURCE_EX|NOT_FOUND|Quota exceeded|(?:Client|Server) Error)`,
    String.raw`(?:[45]\d\d:? )?(?:Rate limit (?:reached|exceeded)|Request too large|Quota exceeded|You exceeded your current quota)`,
    String.raw`(?:[45]\d\d:? )?(?:The )?model[:s]?[ /]${MODEL_ID} (?:does not exist|(?:is |was )?not found|has been de(?:precat|commission)ed|(?:is (?:currently )?)?(?:overloaded|loading))`,
    String.raw`(?:Unknown|Invalid|Unsupported) model\b|Project ${MODEL_ID} does not have access`,
    String.raw`\{\s{0,8}["'](?:error["']|type["']: ?["']error)`,
  ].join("|")})`,
  "i",
);
/** JSON, a Python dict, or an object as an SDK prints it. */
const RECORD = /^\s{0,8}(?:[{[]|["']\w{1,30}["']: ?|<?[A-Z]\w{2,40}\(|<\w{1,20}Object |\w{1,30}=["'[])/;
const REPLY = /finish_?reason|stop_reason|done_reason|chatcmpl|(?:prompt|input)_tokens/i;

const MODEL_FIELD =
  /\b(?:model(?:_?(?:name|id|version|provider))?|provider)\\?["']? ?[:=] ?\\?["']([^"'\\\n]{1,120})/dgi;
const MODEL_IN_ERROR =
  /(?:\bmodels?[:/]? ?|(?:reached|large) for (?!model))[`'"]?(?<![a-z])(\w(?:[\w./:@-]{0,80}\w)?)/dgi;
const LAB_IN_ERROR = new RegExp(`(${AI_LAB})`, "dgi");
/** "gpt-4o" or "llama3:8b", but not the "Falcon 9" of a rocket. */
const LIKE_AN_ID = /^(?=.*[a-z])\S*(?:[\d/-]|gpt)\S*$/i;

/**
 * Where a cell holds an error or a printed reply in place of an answer, the names in it that tell whose it is, in no
 * order and perhaps overlapping. An answer that only quotes such a thing, or shows code that calls a model, has none.
 */
export function findMachineNames(
  text: string,
  models: readonly string[],
  findNames: (text: string, within: Span) => Mention[],
): Span[] {
  const opening = text.slice(0, OPENING);
  const isError = ERROR.test(opening);
  if (!isError && !RECORD.test(opening)) return [];

  const listedIn = (part: string): Mention[] =>
    findNames(part, { start: 0, end: part.length }).filter(({ kind }) => kind === "model" || kind === "maker");
  // In a reply the field is the model's, whatever it holds. In other JSON it may be a car's.
  const isFromApi = isError || REPLY.test(text);
  const fields = captures(
    text,
    MODEL_FIELD,
    (value) => isFromApi || models.includes(value) || (LIKE_AN_ID.test(value) && listedIn(value).length > 0),
  );
  if (!isError) return fields;
  return [
    ...fields,
    ...listedIn(text),
    ...captures(text, MODEL_IN_ERROR, (value) => models.includes(value) || LIKE_AN_ID.test(value)),
    ...captures(text, LAB_IN_ERROR, () => true),
  ];
}

function captures(text: string, pattern: RegExp, isName: (value: string) => boolean): Span[] {
  return [...text.matchAll(pattern)]
    .filter((match) => isName(match[1]!))
    .map(({ indices }) => ({ start: indices![1]![0], end: indices![1]![1] }));
}

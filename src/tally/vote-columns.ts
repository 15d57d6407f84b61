import { badInput, type GridHead } from "../table/grid.ts";
import { headerKey, headerKind } from "../table/headers.ts";
import { listed, quoted } from "../table/quoted.ts";

/** Each role's headers, the most telling first: beside `question_id`, a column `id` may well number the votes. */
const HEADERS = {
  item: ["item", "item_id", "question_id", "prompt_id", "prompt", "question", "お題", "質問", "id"],
  rater: ["rater", "judge", "annotator", "worker", "評価者"],
  left: ["left", "model_a"],
  right: ["right", "model_b"],
  winner: ["winner", "勝者"],
  model: ["model", "モデル"],
  rank: ["rank", "順位"],
  score: ["score", "点数"],
  unacceptable: ["unacceptable", "不可"],
  shown: ["shown"],
  note: ["note"],
  group: ["group", "conversation_id"],
  tag: ["tag", "category"],
};

export type VoteRole = keyof typeof HEADERS;
export const VOTE_ROLES = Object.keys(HEADERS) as VoteRole[];

/** A row for each pair of answers, or a row for each answer. */
export type VoteForm = "pairs" | "answers";

export interface VoteColumns {
  form: VoteForm;
  /** Indexes into the header. */
  at: Partial<Record<VoteRole, number>>;
}

const ROLES_OF: Record<VoteForm, VoteRole[]> = {
  pairs: ["item", "rater", "left", "right", "winner", "group", "tag"],
  answers: ["item", "rater", "model", "rank", "score", "unacceptable", "shown", "note", "group", "tag"],
};

export function isVoteHeader(header: string): boolean {
  return Object.values(HEADERS).some((headers) => headers.includes(voteKey(header)));
}

export function findVoteColumns(
  { name, header }: GridHead,
  chosen: Partial<Record<VoteRole, string>> = {},
): VoteColumns {
  const keys = header.map(voteKey);
  const taken = Object.values(chosen).map(voteKey);
  const find = (role: VoteRole): number | undefined => {
    const own = chosen[role];
    const key = own === undefined ? HEADERS[role].find((it) => keys.includes(it) && !taken.includes(it)) : voteKey(own);
    if (key === undefined) return undefined;
    if (!keys.includes(key))
      throw badInput(name, `there is no column ${quoted(own!)}. It has ${listed(header.map(quoted))}.`);
    if (keys.indexOf(key) !== keys.lastIndexOf(key))
      throw badInput(name, `two columns are named ${quoted(key)}. Rename one.`);
    return keys.indexOf(key);
  };
  const has = (role: VoteRole): boolean => find(role) !== undefined;

  const isPairs = has("left") && has("right") && has("winner");
  if (!isPairs && !(has("item") && has("model") && (has("rank") || has("score")))) {
    const advice =
      has("rater") || !header.some((text) => headerKind(text) === "prompt")
        ? ""
        : " If these are answers, score them with `tastetest eval`, or have them rated with `tastetest blind`.";
    throw badInput(
      name,
      `a file of votes needs the columns item, left, right and winner (or model_a, model_b and winner), or else item, model and rank (or score). It has ${listed(header.map(quoted))}. Name one with --column, as in --column score=HEADER.${advice}`,
    );
  }
  const form = isPairs ? "pairs" : "answers";
  const at = Object.fromEntries(ROLES_OF[form].map((role) => [role, find(role)]));
  if (chosen.score !== undefined) at.rank = undefined;
  if (at.rank !== undefined) at.score = undefined;
  return { form, at };
}

/** "Model A" is `model_a`. */
export function voteKey(text: string): string {
  return headerKey(text).replace(/[\s-]+/g, "_");
}

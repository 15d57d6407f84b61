import { headerKey } from "../table/headers.ts";
import { quoted } from "../table/quoted.ts";
import type { Place, Ranking } from "../verdict/ranking.ts";
import { MOST_MODELS } from "../verdict/summarize.ts";
import { type CurrentRow, isMissing, type VoteGatherer } from "./current-row.ts";
import { voteKey } from "./vote-columns.ts";

/** The ranks of the left and the right answer, by outcome. 0 is unacceptable. */
const RANKS = [
  [1, 2],
  [2, 1],
  [1, 1],
  [0, 0],
] as const;
const [LEFT, RIGHT, TIE, BOTH_BAD, MISSING, NOT_A_WORD] = [0, 1, 2, 3, 4, 5];

/** One vote for each row of `left`, `right` and `winner`, its places in the order shown. */
export function pairVotes(row: CurrentRow): VoteGatherer {
  const { head, at } = row;
  const sides = [head.header[at.left!]!, head.header[at.right!]!];
  const outcomes = new Map<string, number>();
  // A model has only three places to be in, which a million votes can share.
  const known = new Array<Place | undefined>(3 * MOST_MODELS);
  const placeOf = (model: number, rank: number): Place =>
    (known[3 * model + rank] ??= { model, rank, unacceptable: rank === 0 });
  const votes: Ranking[] = [];

  function add(): void {
    const winner = row.text(at.winner);
    let outcome = outcomes.get(winner) ?? outcomes.set(winner, outcomeOf(winner, sides)).get(winner)!;
    if (outcome === MISSING) {
      row.passOver("no winner");
      return;
    }
    const left = row.model(at.left!);
    const right = row.model(at.right!);
    if (left === right) {
      row.passOver("the same model on both sides");
      return;
    }
    if (outcome === NOT_A_WORD) outcome = [left, right].indexOf(row.register.models.find(winner)!);
    if (outcome < 0) {
      const choices = `${sides.join(", ")}, tie, tie (bothbad), or the name of one of the row's two models`;
      throw row.fault(`the winner ${quoted(winner)} is not understood. Write ${choices}.`);
    }
    const ranks = RANKS[outcome]!;
    const places = [placeOf(left, ranks[0]), placeOf(right, ranks[1])];
    const item = row.item();
    votes.push({ item, group: item, rater: row.rater(), places });
  }
  return { add, finish: () => votes };
}

/** A side goes by its own column's header, so a model that is named like the other form's side is still a model. */
function outcomeOf(winner: string, sides: readonly string[]): number {
  const side = sides.map(voteKey).indexOf(voteKey(winner));
  if (side >= 0) return side === 0 ? LEFT : RIGHT;
  const word = headerKey(winner).replace(/[\s_()-]/g, "");
  if (["tie", "draw", "引き分け"].includes(word)) return TIE;
  if (["tiebothbad", "bothbad", "両方不可"].includes(word)) return BOTH_BAD;
  return isMissing(headerKey(winner)) ? MISSING : NOT_A_WORD;
}

import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { headerKey } from "../table/headers.ts";
import { quoted } from "../table/quoted.ts";
import type { Place, Ranking } from "../verdict/ranking.ts";
import { type CurrentRow, isMissing, type VoteGatherer } from "./current-row.ts";

/** A vote on k answers holds k(k - 1)/2 comparisons, and the work grows with those. */
const MOST_COMPARISONS = 100_000_000;

const YES = /^(true|t|1(\.0+)?|yes|y|x|✓|✔|○|〇|はい|不可|unacceptable)$/;
const NO = /^(false|f|0(\.0+)?|no|n|-|いいえ|acceptable)$/;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/;
/** As in 3,5. One with three digits after its comma could be in the thousands. */
const DECIMAL_COMMA = /^[+-]?(0,\d+|\d+,(\d{1,2}|\d{4,}))$/;

/** As in 1,200.5. */
const GROUPED = /^[+-]?\d{1,3}(,\d{3})+\.\d+$/;

/** The note that `export` gives the tie that stands in for a vote. */
const IDENTICAL = "identical answers";

/** More than a file can have rows, so that an item and a rater make one number. */
const NO_RATER = 2 ** 24;

interface RowPlace extends Place {
  line: number;
  /** Where the answer stood, if the file tells. */
  shown: number;
}

/** One vote for each item and rater, from rows of `model` and `rank` or `score`. */
export function answerVotes(row: CurrentRow): VoteGatherer {
  const { at } = row;
  const gathered = new Map<number, Ranking & { places: RowPlace[] }>();

  function add(): void {
    const unacceptable = at.unacceptable !== undefined && isFlagged(row);
    const rank = unacceptable ? 0 : rankOf(row);
    if (rank === null) {
      row.passOver(at.rank === undefined ? "no score" : "no rank");
      return;
    }
    const item = row.item();
    const isStandIn = at.note !== undefined && row.cells[at.note] === IDENTICAL && !row.text(at.rater);
    const rater = isStandIn ? null : row.rater();
    const key = item * (NO_RATER + 1) + (rater ?? NO_RATER);
    const place = {
      model: row.model(at.model!),
      rank,
      unacceptable,
      line: row.line,
      shown: Number(row.text(at.shown)),
    };
    const vote = gathered.get(key);
    if (vote) vote.places.push(place);
    else gathered.set(key, { item, group: item, rater, places: [place] });
  }

  function finish(): Ranking[] {
    const votes = [...gathered.values()].flatMap((vote) =>
      splitRepeats(row, vote.places).map((places) => ({ ...vote, places })),
    );
    for (const { places } of votes) {
      if (at.shown !== undefined) places.sort((a, b) => a.shown - b.shown);
      if (places.length === 1) row.passOver("no other answer by that rater on that item to compare", places[0]!.line);
    }
    if (votes.reduce((sum, { places }) => sum + (places.length * (places.length - 1)) / 2, 0) > MOST_COMPARISONS) {
      const limit = `past the limit of ${grouped(MOST_COMPARISONS)} pairs of answers`;
      throw new TastetestError("too_large", `${row.head.name}: ${limit}. Keep fewer models or items.`);
    }
    return votes;
  }
  return { add, finish };
}

/** Several votes by one rater on one item can be told apart only if each has the same models, in some regular order. */
function splitRepeats(row: CurrentRow, places: RowPlace[]): RowPlace[][] {
  const models = new Set(places.map(({ model }) => model)).size;
  if (models === places.length) return [places];
  const count = places.length / models;
  const layouts = [
    (vote: number, at: number): number => vote * models + at,
    (vote: number, at: number): number => at * count + vote,
  ];
  for (const rowOf of Number.isInteger(count) ? layouts : []) {
    const votes = Array.from({ length: count }, (_, vote) =>
      Array.from({ length: models }, (_, at) => places[rowOf(vote, at)]!),
    );
    if (votes.every((vote) => new Set(vote.map(({ model }) => model)).size === models)) return votes;
  }
  const seen = new Set<number>();
  const again = places.find(({ model }) => seen.size === seen.add(model).size)!;
  throw row.fault(
    `${quoted(row.register.models.list[again.model]!)} comes up again for the same item and rater, and it is not clear which rows make one vote. Remove the row, or tell the votes apart in a rater column.`,
    again.line,
  );
}

/** Lower is better, so a score is turned round. */
function rankOf(row: CurrentRow): number | null {
  const column = (row.at.rank ?? row.at.score)!;
  const cell = row.text(column);
  const key = NUMBER.test(cell)
    ? cell
    : headerKey(cell)
        .replace("−", "-")
        .replace(GROUPED, (it) => it.replaceAll(",", ""));
  if (isMissing(key)) return null;
  const value = NUMBER.test(key) || DECIMAL_COMMA.test(key) ? Number(key.replace(",", ".")) : Number.NaN;
  if (Number.isFinite(value)) return row.at.rank === undefined ? -value : value;
  throw row.fault(`${row.headerOf(column)} needs a plain number, such as 2 or 3.5, not ${quoted(cell)}.`);
}

function isFlagged(row: CurrentRow): boolean {
  const cell = row.text(row.at.unacceptable);
  const key = headerKey(cell);
  if (YES.test(key)) return true;
  if (isMissing(key) || NO.test(key)) return false;
  throw row.fault(
    `${quoted(cell)} does not say whether the answer is unacceptable. Write true or false, or leave it empty.`,
  );
}

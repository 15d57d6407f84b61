import { grouped } from "../count.ts";
import { TastetestError } from "../errors.ts";
import { headerKey } from "../table/headers.ts";
import { quoted } from "../table/phrases.ts";
import type { Place, Ranking } from "../verdict/ranking.ts";
import { isMissing, type VoteRows } from "./vote-rows.ts";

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

interface RowPlace extends Place {
  row: number;
}

/** One vote for each item and rater, from rows of `model` and `rank` or `score`. */
export function answerVotes(rows: VoteRows): Ranking[] {
  const { grid, at } = rows;
  const gathered = new Map<number, Ranking & { places: RowPlace[] }>();
  for (let row = 0; row < grid.rows.length; row++) {
    const unacceptable = at.unacceptable !== undefined && isFlagged(rows, row);
    const rank = unacceptable ? 0 : rankOf(rows, row);
    if (rank === null) {
      rows.passOver(row, at.rank === undefined ? "no score" : "no rank");
      continue;
    }
    const item = rows.item(row);
    const isStandIn = at.note !== undefined && grid.rows[row]![at.note] === IDENTICAL && !rows.text(row, at.rater);
    const rater = isStandIn ? null : rows.rater(row);
    const key = item * (grid.rows.length + 1) + (rater ?? grid.rows.length);
    const place = { model: rows.model(row, "model"), rank, unacceptable, row };
    const vote = gathered.get(key);
    if (vote) vote.places.push(place);
    else gathered.set(key, { item, group: item, rater, places: [place] });
  }
  const votes = [...gathered.values()].flatMap((vote) =>
    splitRepeats(rows, vote.places).map((places) => ({ ...vote, places: inOrderShown(rows, places) })),
  );
  for (const { places } of votes) {
    if (places.length === 1) rows.passOver(places[0]!.row, "no other answer by that rater on that item to compare");
  }
  if (votes.reduce((sum, { places }) => sum + (places.length * (places.length - 1)) / 2, 0) > MOST_COMPARISONS) {
    const limit = `past the limit of ${grouped(MOST_COMPARISONS)} pairs of answers`;
    throw new TastetestError("too_large", `${grid.name}: ${limit}. Keep fewer models or items.`);
  }
  return votes;
}

/** Several votes by one rater on one item can be told apart only if each has the same models, in some regular order. */
function splitRepeats(rows: VoteRows, places: RowPlace[]): RowPlace[][] {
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
  throw rows.fault(
    again.row,
    `${quoted(rows.register.models.list[again.model]!)} comes up again for the same item and rater, and it is not clear which rows make one vote. Remove the row, or tell the votes apart in a rater column.`,
  );
}

function inOrderShown(rows: VoteRows, places: RowPlace[]): RowPlace[] {
  const shown = ({ row }: RowPlace): number => Number(rows.text(row, rows.at.shown));
  return rows.at.shown === undefined ? places : places.sort((a, b) => shown(a) - shown(b));
}

/** Lower is better, so a score is turned round. */
function rankOf(rows: VoteRows, row: number): number | null {
  const column = rows.at.rank ?? rows.at.score;
  const cell = rows.text(row, column);
  const key = NUMBER.test(cell)
    ? cell
    : headerKey(cell)
        .replace("−", "-")
        .replace(GROUPED, (it) => it.replaceAll(",", ""));
  if (isMissing(key)) return null;
  const value = NUMBER.test(key) || DECIMAL_COMMA.test(key) ? Number(key.replace(",", ".")) : Number.NaN;
  if (Number.isFinite(value)) return rows.at.rank === undefined ? -value : value;
  throw rows.fault(
    row,
    `${quoted(rows.grid.header[column!]!)} needs a plain number, such as 2 or 3.5, not ${quoted(cell)}.`,
  );
}

function isFlagged(rows: VoteRows, row: number): boolean {
  const cell = rows.text(row, rows.at.unacceptable);
  const key = headerKey(cell);
  if (YES.test(key)) return true;
  if (isMissing(key) || NO.test(key)) return false;
  throw rows.fault(
    row,
    `${quoted(cell)} does not say whether the answer is unacceptable. Write true or false, or leave it empty.`,
  );
}

import { TastetestError } from "../errors.ts";
import type { BallotRow } from "../store/schema.ts";
import { compare, type Place } from "../verdict/ranking.ts";
import type { BallotVote } from "./ballot.ts";
import { answerId, modelsShown } from "./show-ballot.ts";

/** Unmasks a vote. The ranks become 1, 2, 2, 4 and so on, whatever numbers were sent. */
export function placesOfVote(ballot: BallotRow, { ranks, unacceptable = [] }: BallotVote): Place[] {
  const models = modelsShown(ballot);
  const ids = models.map((_, place) => answerId(ballot, place));
  if ([...Object.keys(ranks), ...unacceptable].some((id) => !ids.includes(id))) {
    throw new TastetestError("bad_input", `The vote names an answer that is not on this ballot: ${ids.join(", ")}.`);
  }
  const places = ids.map((id, place): Place => {
    const flagged = unacceptable.includes(id);
    if (flagged || id in ranks) return { model: models[place]!, rank: ranks[id] ?? 0, unacceptable: flagged };
    throw new TastetestError("bad_input", `Answer ${id} is neither ranked nor marked as unacceptable.`);
  });
  return places.map((place) => ({ ...place, rank: rankAmong(places, place) }));
}

export function voteOfPlaces(ballot: BallotRow, places: readonly Place[]): BallotVote {
  const answers = places.map((place, index) => ({ id: answerId(ballot, index), place }));
  return {
    ranks: Object.fromEntries(answers.map(({ id, place }) => [id, rankAmong(places, place)])),
    unacceptable: answers.filter(({ place }) => place.unacceptable).map(({ id }) => id),
  };
}

/** One more than the number of answers above this one. */
export function rankAmong(places: readonly Place[], place: Place): number {
  return 1 + places.filter((other) => compare(other, place) > 0).length;
}

import type { Ballot, BallotVote } from "../../server/contract.ts";

/** One thing that a rater did to a ballot. Doing the same again takes it back. */
export type Step = { kind: "pick" | "flag"; answer: string } | { kind: "tie" };

/** A vote in the making. It keeps the steps, not their outcome, so that undo is dropping the last one. */
export interface Draft {
  steps: Step[];
  note: string;
}

export interface Ranking {
  /** The picked answers, best first; those in one group tie. */
  groups: string[][];
  flagged: string[];
  /** Neither picked nor flagged. */
  open: string[];
  /** The next pick ties with the last one. */
  tying: boolean;
}

function without(answers: string[], answer: string): string[] {
  return answers.filter((other) => other !== answer);
}

function join(groups: string[][], answers: string[], tied: boolean): string[][] {
  return tied ? [...groups.slice(0, -1), [...(groups.at(-1) ?? []), ...answers]] : [...groups, answers];
}

function applyTie(ranking: Ranking): Ranking {
  const { groups, open, tying } = ranking;
  const last = groups.at(-1);
  if (!last) return open.length > 1 ? { ...ranking, groups: [open], open: [] } : ranking;
  if (open.length > 0) return { ...ranking, tying: !tying };
  // With nothing left to pick, it joins or parts the last two.
  const above = groups.slice(0, -1);
  if (last.length > 1) return { ...ranking, groups: [...above, last.slice(0, -1), last.slice(-1)] };
  return { ...ranking, groups: join(above, last, true) };
}

function applyStep(ranking: Ranking, step: Step): Ranking {
  if (step.kind === "tie") return applyTie(ranking);
  const { answer } = step;
  const groups = ranking.groups.map((group) => without(group, answer)).filter((group) => group.length > 0);
  const rest = { groups, flagged: without(ranking.flagged, answer), open: without(ranking.open, answer), tying: false };
  const takenBack = (step.kind === "pick" ? ranking.groups.flat() : ranking.flagged).includes(answer);
  if (takenBack) return { ...rest, open: [...rest.open, answer] };
  if (step.kind === "flag") return { ...rest, flagged: [...rest.flagged, answer] };
  return { ...rest, groups: join(groups, [answer], ranking.tying) };
}

export function rankingOf(answers: string[], steps: Step[]): Ranking {
  return steps.reduce(applyStep, { groups: [], flagged: [], open: answers, tying: false });
}

/** The groups, with the one answer that is left over in the only place that it can take. */
export function impliedGroups({ groups, open, tying }: Ranking): string[][] {
  return open.length === 1 ? join(groups, open, tying) : groups;
}

/** By answer. After a tie the places skip, as in sport: 1, 1, 3. */
export function placesOf(groups: string[][]): Record<string, number> {
  return Object.fromEntries(
    groups.flatMap((group, index) => group.map((answer) => [answer, groups.slice(0, index).flat().length + 1])),
  );
}

/** Null while the order of two answers is still unknown. */
export function voteOf(ranking: Ranking, note: string): BallotVote | null {
  if (ranking.open.length > 1) return null;
  return {
    ranks: placesOf(impliedGroups(ranking)),
    ...(ranking.flagged.length > 0 && { unacceptable: ranking.flagged }),
    ...(note.trim() && { note: note.trim() }),
  };
}

/** The draft that gives the ballot's own vote, or one with no more than the note of its skip. */
export function draftOf({ answers, vote, note: skipNote = "" }: Pick<Ballot, "answers" | "vote" | "note">): Draft {
  if (!vote) return { steps: [], note: skipNote };
  const { ranks, unacceptable = [], note = "" } = vote;
  const ranked = answers.map(({ id }) => id).filter((id) => id in ranks && !unacceptable.includes(id));
  ranked.sort((a, b) => ranks[a]! - ranks[b]!);
  const picks = ranked.flatMap((answer, index): Step[] => {
    const pick: Step = { kind: "pick", answer };
    return index > 0 && ranks[answer] === ranks[ranked[index - 1]!] ? [{ kind: "tie" }, pick] : [pick];
  });
  return { steps: [...picks, ...unacceptable.map((answer): Step => ({ kind: "flag", answer }))], note };
}

import { useEffect, useState } from "react";
import type { Ballot } from "../../server/contract.ts";
import { recall, remember } from "../shell/storage.ts";
import { type Draft, draftOf, impliedGroups, placesOf, type Ranking, rankingOf, type Step, voteOf } from "./draft.ts";
import type { Session } from "./session.ts";

/** Nobody reads a ballot this fast: a vote so soon is the second half of a double tap on the ballot before. */
const SETTLE_MS = 400;

export interface Voting {
  /** The answers' ids, in the order shown. */
  answers: string[];
  /** With two answers, each choice is a whole vote and is sent at once. */
  pair: boolean;
  ranking: Ranking;
  /** By answer, with the place that the last one is left with. */
  places: Record<string, number>;
  note: string;
  /** False while the ballot is too new to be sent. */
  settled: boolean;
  /** The draft differs from what the server holds. */
  changed: boolean;
  complete: boolean;
  canUndo: boolean;
  pick(answer: string): void;
  flag(answer: string): void;
  tie(): void;
  /** Marks both of a pair unacceptable, or every answer that has no place yet. */
  bad(): void;
  undo(): void;
  setNote(note: string): void;
  send(): void;
  skip(): void;
}

/** Everything that a rater can do to one ballot. The draft is kept in the browser at every change. */
export function useVoting(session: Session, ballot: Ballot): Voting {
  const [draft, setDraft] = useState(() => recall<Draft>(`draft:${ballot.id}`) ?? draftOf(ballot));
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS);
    return () => clearTimeout(timer);
  }, []);

  const answers = ballot.answers.map(({ id }) => id);
  const pair = answers.length === 2;
  const { steps, note } = draft;
  const ranking = rankingOf(answers, steps);

  function change(next: Draft): void {
    if (session.getState().busy) return;
    remember(`draft:${ballot.id}`, next);
    setDraft(next);
  }

  function add(...more: Step[]): void {
    change({ steps: [...steps, ...more], note });
  }

  function cast(finalSteps: Step[]): void {
    const vote = voteOf(rankingOf(answers, finalSteps), note);
    if (!vote || !settled) return;
    change({ steps: finalSteps, note });
    session.submit(ballot, vote);
  }

  const flagsFor = (flagged: string[]): Step[] => flagged.map((answer) => ({ kind: "flag", answer }));

  return {
    answers,
    pair,
    ranking,
    places: placesOf(pair ? ranking.groups : impliedGroups(ranking)),
    note,
    settled,
    changed: JSON.stringify(draft) !== JSON.stringify(draftOf(ballot)),
    complete: ranking.open.length <= 1,
    canUndo: steps.length > 0,
    pick(answer) {
      const step: Step = { kind: "pick", answer };
      if (pair) cast([...flagsFor(ranking.flagged), step]);
      else add(step);
    },
    flag: (answer) => add({ kind: "flag", answer }),
    tie: () => (pair ? cast([{ kind: "tie" }]) : add({ kind: "tie" })),
    bad: () => (pair ? cast(flagsFor(answers)) : add(...flagsFor(ranking.open))),
    undo: () => change({ steps: steps.slice(0, -1), note }),
    setNote: (typed) => change({ steps, note: typed }),
    send: () => cast(steps),
    skip() {
      if (settled && !ballot.vote) session.submit(ballot, null, note.trim() || undefined);
    },
  };
}

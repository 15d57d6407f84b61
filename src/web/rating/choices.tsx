import type { ReactNode } from "react";
import { Icon } from "../shell/icon.tsx";
import { standingOf } from "./answer-card.tsx";
import { impliedGroups } from "./draft.ts";
import type { Voting } from "./use-voting.ts";
import { letterAt, words } from "./words.ts";

interface ChoicesProps {
  voting: Voting;
  /** The server is away, and nothing can be chosen until it is back. */
  waiting: boolean;
}

function KeyHint({ children }: { children: string }): ReactNode {
  return (
    <span className="key-hint" aria-hidden="true">
      <kbd>{children}</kbd>
    </span>
  );
}

/** The four votes that two answers allow. */
export function PairChoices({ voting, waiting }: ChoicesProps): ReactNode {
  const { answers, ranking, settled } = voting;
  const choice = (label: string, key: string, chosen: boolean, onClick: () => void, style = ""): ReactNode => (
    <button
      type="button"
      className={`button ${style}`}
      aria-pressed={chosen}
      aria-disabled={!settled}
      aria-keyshortcuts={key}
      onClick={onClick}
    >
      {label}
      <KeyHint>{key}</KeyHint>
    </button>
  );
  const better = (position: number): ReactNode => {
    const answer = answers[position]!;
    const chosen = ranking.groups[0]?.join() === answer;
    return choice(words.better(letterAt(position)), letterAt(position), chosen, () => voting.pick(answer), "better");
  };
  return (
    <fieldset className="choices pair" disabled={waiting}>
      {better(0)}
      {choice(words.tie, "T", ranking.groups[0]?.length === 2, voting.tie)}
      {choice(words.bothBad, "X", ranking.flagged.length === 2, voting.bad)}
      {better(1)}
    </fieldset>
  );
}

/** The ranking so far, such as "B > A = C", and what to do next. */
function Order({ voting, waiting }: ChoicesProps): ReactNode {
  const { answers, ranking, complete } = voting;
  const letterOf = (answer: string): string => letterAt(answers.indexOf(answer));
  const groups = impliedGroups(ranking).map((group) => group.map(letterOf).join(" = "));
  const nextStep = ranking.tying ? words.pickTied : groups.length > 0 ? words.pickNext : words.pickBest;
  return (
    <p className="order" role="status">
      {groups.length > 0 && <strong>{groups.join(" > ")} </strong>}
      {ranking.flagged.map((answer) => (
        <b key={answer} role="img" aria-label={words.unacceptableAnswer(letterOf(answer))}>
          <Icon name="ban" />
          {letterOf(answer)}
        </b>
      ))}
      {!waiting && <span>{complete ? words.ready : nextStep}</span>}
    </p>
  );
}

/** The controls for ranking three to five answers. */
export function RankChoices({ voting, waiting }: ChoicesProps): ReactNode {
  const { answers, places, ranking } = voting;
  const lastTwoTie = ranking.open.length === 0 && (ranking.groups.at(-1)?.length ?? 0) > 1;
  return (
    <fieldset className="choices rank" disabled={waiting}>
      <div className="picks">
        {answers.map((answer, position) => {
          const standing = standingOf(voting, answer);
          const place = places[answer];
          return (
            <button
              key={answer}
              type="button"
              className="button pick"
              data-standing={standing}
              aria-label={words.rankAnswer(letterAt(position))}
              aria-description={place ? words.place(place) : undefined}
              aria-pressed={standing === "picked"}
              aria-keyshortcuts={letterAt(position)}
              onClick={() => voting.pick(answer)}
            >
              {letterAt(position)}
              {place && <span className="badge" data-place={place} />}
              {standing === "flagged" && <Icon name="ban" />}
            </button>
          );
        })}
        <button
          type="button"
          className="button tie"
          aria-pressed={ranking.tying || lastTwoTie}
          aria-keyshortcuts="T"
          onClick={voting.tie}
        >
          {words.tieRank}
          <KeyHint>T</KeyHint>
        </button>
      </div>
      <Order voting={voting} waiting={waiting} />
      <button
        type="button"
        className="button quiet"
        aria-label={words.undo}
        title={`${words.undo} (U)`}
        aria-keyshortcuts="U"
        disabled={!voting.canUndo}
        onClick={voting.undo}
      >
        <Icon name="undo" />
      </button>
      <button
        type="button"
        className="button primary send"
        disabled={!voting.complete}
        aria-disabled={!voting.settled}
        onClick={voting.send}
      >
        {words.send}
        <KeyHint>Enter</KeyHint>
      </button>
    </fieldset>
  );
}

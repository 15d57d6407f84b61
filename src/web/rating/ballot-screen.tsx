import { type KeyboardEvent, type MouseEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { LONGEST_NOTE, MASK } from "../../ballot-text.ts";
import type { Ballot } from "../../server/contract.ts";
import { Icon, type IconName } from "../shell/icon.tsx";
import { AnswerCard } from "./answer-card.tsx";
import { PairChoices, RankChoices } from "./choices.tsx";
import { Guidelines, Item, Question, textRenderer } from "./item.tsx";
import { MoreBelow } from "./more-below.tsx";
import type { Session, SessionState } from "./session.ts";
import { isImeKey, type Shortcut } from "./shortcut.ts";
import { Trouble } from "./trouble.tsx";
import { useShortcuts } from "./use-shortcuts.ts";
import { useVoting } from "./use-voting.ts";
import { words } from "./words.ts";

/** Answers this short, such as jokes and titles, are set larger. */
const MAX_SHORT_ANSWER = 160;

interface BallotScreenProps {
  session: Session;
  state: SessionState;
  ballot: Ballot;
  revisited: boolean;
  /** What lasts from one ballot to the next. */
  view: {
    raw: boolean;
    setRaw: (raw: boolean) => void;
    guidelinesOpen: boolean | undefined;
    setGuidelinesOpen: (open: boolean) => void;
    showHelp: () => void;
  };
}

interface ToolProps {
  icon: IconName;
  label: string;
  shortcut: string;
  pressed?: boolean;
  disabled?: boolean;
  unready?: boolean;
  onClick: () => void;
}

function Tool({ icon, label, shortcut, pressed, disabled, unready, onClick }: ToolProps): ReactNode {
  return (
    <button
      type="button"
      className="button quiet"
      title={`${label} (${shortcut})`}
      aria-keyshortcuts={shortcut}
      aria-pressed={pressed}
      aria-disabled={unready}
      disabled={disabled}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

function Banner({ session, state, ballot, revisited, changed }: BallotScreenProps & { changed: boolean }): ReactNode {
  if (revisited) {
    const unvoted = ballot.skipped ? words.revisitSkipped : words.revisitUnvoted;
    return (
      <div className="notice">
        <p>{ballot.vote ? (changed && !state.busy ? words.revisitChanged : words.revisitVoted) : unvoted}</p>
        <button type="button" className="button small" onClick={() => session.goTo()}>
          {words.resume}
        </button>
      </div>
    );
  }
  const { enough, voted, share } = ballot.progress;
  if (!enough && voted < Math.max(share, 1)) return null;
  return (
    <div className="notice good">
      <p>{enough ? words.enough : words.shareDone}</p>
      {state.identity.results && (
        <a className="button small" href={state.identity.results}>
          {words.seeResults}
        </a>
      )}
    </div>
  );
}

export function BallotScreen(props: BallotScreenProps): ReactNode {
  const { session, state, ballot, view } = props;
  const { question, guidelines } = state.briefing!;
  const voting = useVoting(session, ballot);
  const [noteOpen, setNoteOpen] = useState(voting.note !== "");
  const main = useRef<HTMLElement>(null);
  const cards = useRef<HTMLDivElement>(null);
  const noteField = useRef<HTMLTextAreaElement>(null);
  const renderText = textRenderer(ballot, view.raw);
  const short = ballot.answers.every(({ text, image }) => !image && text.length <= MAX_SHORT_ANSWER);

  /** With the focus on the ballot itself, Enter sends it, and a screen reader starts from its top. */
  const focusBallot = (): void => main.current?.focus({ preventScroll: true });

  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current!.focus({ preventScroll: true });
  }, []);

  function writeNote(): void {
    // A phone opens its keyboard only for a field focused during the tap itself.
    flushSync(() => setNoteOpen(true));
    noteField.current!.focus();
  }

  function leaveNote(event: KeyboardEvent): void {
    if (event.key === "Escape" && !isImeKey(event.nativeEvent)) focusBallot();
  }

  /** A clicked button would keep the focus, and the next Enter would press it again. */
  function releaseFocus(event: MouseEvent): void {
    if (event.detail > 0 && document.activeElement?.matches("button, summary")) focusBallot();
  }

  const goBack = (): void => (ballot.previous ? session.goTo(ballot.previous) : undefined);
  const toggleRaw = (): void => view.setRaw(!view.raw);

  useShortcuts((shortcut: Shortcut): void => {
    focusBallot();
    if ("position" in shortcut) {
      const answer = voting.answers[shortcut.position];
      if (answer) voting[shortcut.name](answer);
      return;
    }
    const commands = { ...voting, note: writeNote, raw: toggleRaw, previous: goBack, help: view.showHelp };
    commands[shortcut.name]();
  });

  return (
    <main
      ref={main}
      className={short ? "ballot short" : "ballot"}
      data-answers={ballot.answers.length}
      tabIndex={-1}
      aria-busy={state.busy && !state.offline}
      onClickCapture={releaseFocus}
    >
      <div className="reading">
        <Banner {...props} changed={voting.changed} />
        <div className="task">
          <Question question={question} />
          {guidelines && (
            <Guidelines
              text={guidelines}
              open={view.guidelinesOpen}
              firstBallot={!ballot.previous}
              setOpen={view.setGuidelinesOpen}
            />
          )}
        </div>
        <Item ballot={ballot} renderText={renderText} />
        {JSON.stringify(ballot).includes(MASK) && (
          <p className="hint">
            {MASK} {words.masked}
          </p>
        )}
        <div ref={cards} className="cards">
          {ballot.answers.map((answer, position) => (
            <AnswerCard key={answer.id} answer={answer} position={position} voting={voting} renderText={renderText} />
          ))}
        </div>
      </div>
      <section className="tray" aria-label={words.controls}>
        <MoreBelow cards={cards} />
        <Trouble state={state} />
        {noteOpen && (
          <textarea
            ref={noteField}
            className="field"
            aria-label={words.note}
            placeholder={words.notePlaceholder}
            rows={2}
            dir="auto"
            maxLength={LONGEST_NOTE}
            value={voting.note}
            onChange={(event) => voting.setNote(event.target.value)}
            onKeyDown={leaveNote}
          />
        )}
        {voting.pair ? (
          <PairChoices voting={voting} waiting={state.offline} />
        ) : (
          <RankChoices voting={voting} waiting={state.offline} />
        )}
        <div className="tools start">
          <Tool icon="back" label={words.previous} shortcut="P" disabled={!ballot.previous} onClick={goBack} />
          <Tool
            icon="skip"
            label={words.skip}
            shortcut="S"
            disabled={Boolean(ballot.vote)}
            unready={!voting.settled}
            onClick={voting.skip}
          />
        </div>
        <div className="tools end">
          <Tool
            icon="note"
            label={words.note}
            shortcut="N"
            pressed={noteOpen}
            onClick={noteOpen && !voting.note ? () => setNoteOpen(false) : writeNote}
          />
          <Tool icon="raw" label={words.raw} shortcut="R" pressed={view.raw} onClick={toggleRaw} />
        </div>
      </section>
    </main>
  );
}

import { type ReactNode, useEffect, useState, useSyncExternalStore } from "react";
import { Frame } from "../shell/frame.tsx";
import { HomePage } from "../shell/home-page.tsx";
import { BadLink, Loading, Message, Offline } from "../shell/message.tsx";
import { BallotScreen } from "./ballot-screen.tsx";
import { leave, readIdentity } from "./identity.ts";
import { JoinScreen } from "./join-screen.tsx";
import { RaterDialog } from "./rater-dialog.tsx";
import { RaterTools } from "./rater-tools.tsx";
import { Session, type SessionState } from "./session.ts";
import { describeUnsent, Trouble } from "./trouble.tsx";
import { words } from "./words.ts";
import "./rating.css";

const REOPEN_CHECK_MS = 5_000;

function DoneScreen({ session, state }: { session: Session; state: SessionState }): ReactNode {
  const { progress, rater } = state.briefing!;
  const { results } = state.identity;
  const lastBallot = rater?.lastBallot;
  return (
    <Message icon="check" title={words.doneTitle} text={words.doneText(progress.voted, progress.skipped)}>
      {results && (
        <a className="button primary" href={results}>
          {words.seeResults}
        </a>
      )}
      {lastBallot && (
        <button type="button" className="button" onClick={() => session.goTo(lastBallot)}>
          {progress.voted > 0 ? words.review : words.reviewSkipped}
        </button>
      )}
      <Trouble state={state} />
    </Message>
  );
}

function ClosedScreen({ session, state }: { session: Session; state: SessionState }): ReactNode {
  useEffect(() => {
    const check = (): void => {
      if (!document.hidden) session.resumeIfReopened();
    };
    const timer = setInterval(check, REOPEN_CHECK_MS);
    document.addEventListener("visibilitychange", check);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", check);
    };
  }, [session]);
  return (
    <Message icon="lock" title={words.closedTitle} text={words.closedText(state.briefing?.progress.voted ?? 0)}>
      <Trouble state={state} />
    </Message>
  );
}

function Rating({ session }: { session: Session }): ReactNode {
  const state = useSyncExternalStore(session.subscribe, session.getState);
  const [raw, setRaw] = useState(false);
  const [guidelinesOpen, setGuidelinesOpen] = useState<boolean>();
  const [dialogOpen, setDialogOpen] = useState(false);
  const { screen, briefing, identity } = state;
  const name = screen.name === "badLink" || screen.name === "join" ? undefined : briefing?.rater?.name;

  useEffect(() => {
    document.title = words.pageTitle;
    session.start();
  }, [session]);

  function renderScreen(): ReactNode {
    switch (screen.name) {
      case "loading":
        if (state.offline) return <Offline text={state.unsent ? describeUnsent(state.unsent) : undefined} />;
        return state.busy || !state.outcome ? <Loading /> : <Trouble state={state} />;
      case "badLink":
        return (
          <BadLink>
            {identity.invite && identity.rater && (
              <button type="button" className="button" onClick={() => leave(identity)}>
                {words.joinAgain}
              </button>
            )}
          </BadLink>
        );
      case "join":
        return <JoinScreen state={state} onJoin={(typed) => session.join(typed)} />;
      case "done":
        return <DoneScreen session={session} state={state} />;
      case "closed":
        return <ClosedScreen session={session} state={state} />;
      case "ballot":
        return (
          <BallotScreen
            key={screen.ballot.id}
            session={session}
            state={state}
            ballot={screen.ballot}
            revisited={screen.revisited}
            view={{ raw, setRaw, guidelinesOpen, setGuidelinesOpen, showHelp: () => setDialogOpen(true) }}
          />
        );
    }
  }

  return (
    <Frame tools={name && <RaterTools name={name} state={state} onOpen={() => setDialogOpen(true)} />}>
      {renderScreen()}
      {name && dialogOpen && <RaterDialog name={name} identity={identity} onClose={() => setDialogOpen(false)} />}
    </Frame>
  );
}

export function RatingPage(): ReactNode {
  const [session] = useState(() => new Session(readIdentity()));
  const { invite, rater } = session.getState().identity;
  return invite || rater ? <Rating session={session} /> : <HomePage />;
}

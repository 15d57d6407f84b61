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
import { Trouble } from "./trouble.tsx";
import { words } from "./words.ts";
import "./rating.css";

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
          {words.review}
        </button>
      )}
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
        if (state.offline) return <Offline text={state.unsent ? words.unsent[state.unsent] : undefined} />;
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
        return (
          <Message icon="lock" title={words.closedTitle} text={words.closedText(briefing?.progress.voted ?? 0)}>
            <Trouble state={state} />
          </Message>
        );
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

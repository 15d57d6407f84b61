import { type ReactNode, useEffect, useState } from "react";
import { SummaryView } from "../../ui/summary/summary-view.tsx";
import { languageOf } from "../../ui/text/language-of.ts";
import { CopyLink } from "../shell/copy-link.tsx";
import { Frame } from "../shell/frame.tsx";
import { language } from "../shell/language.ts";
import { BadLink, Loading, Offline } from "../shell/message.tsx";
import { type RequestError, request } from "../shell/request.ts";
import { StoredScores } from "./stored-scores.tsx";
import { type Results, useResults } from "./use-results.ts";
import { words } from "./words.ts";
import "./results.css";

type Change = { raters: number } | { closed: boolean };

interface ChangeButtonProps {
  label: string;
  change: Change;
  primary?: boolean;
  save: (change: Change) => Promise<void>;
}

function ChangeButton({ label, change, primary, save }: ChangeButtonProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  function onClick(): void {
    setFailure(undefined);
    save(change).catch((error: RequestError) => setFailure(error.passing ? words.changeFailed : error.message));
  }
  return (
    <>
      <button type="button" className={primary ? "button primary" : "button"} onClick={onClick}>
        {label}
      </button>
      {failure && (
        <p className="failure" role="alert">
          {failure}
        </p>
      )}
    </>
  );
}

interface DashboardProps {
  results: Results;
  offline: boolean;
  save: ChangeButtonProps["save"];
  /** Other evidence, to go under the people's. */
  children: ReactNode;
}

function Dashboard({ results: { details, summary, fetchedAt }, offline, save, children }: DashboardProps): ReactNode {
  const { closed, suggestedRaters, expectedRaters } = summary.progress!;
  const owner = details.role === "owner";
  const models = new Intl.ListFormat(language).format(summary.models.map(({ name }) => name));
  return (
    <main className="results">
      <title>{words.pageTitle(details.name)}</title>
      {offline && (
        <p className="notice" role="alert">
          {words.stale(fetchedAt.toLocaleTimeString(language, { timeStyle: "short" }))}
        </p>
      )}
      <div className="dataset">
        <p>
          <strong>{details.workspace === "default" ? details.name : `${details.workspace} / ${details.name}`}</strong>{" "}
          {details.question && <bdi lang={languageOf(details.question)}>{details.question}</bdi>}
        </p>
        {!offline && <p className={closed ? "state" : "state live"}>{closed ? words.closed : words.live}</p>}
      </div>
      <SummaryView summary={summary} language={language}>
        {summary.votes === 0 && !closed && <p className="muted">{words.comparing(models)}</p>}
        {suggestedRaters !== null && (
          <div className="notice">
            <p>{words.waitingForRaters(expectedRaters)}</p>
            {owner && (
              <ChangeButton
                label={words.acceptPanel(suggestedRaters)}
                change={{ raters: suggestedRaters }}
                primary
                save={save}
              />
            )}
          </div>
        )}
      </SummaryView>
      {children}
      {owner && (
        <section className="panel owner">
          <h2>{words.ownerTitle}</h2>
          {details.inviteUrl && !closed && (
            <CopyLink label={words.invite} hint={words.inviteHint} url={details.inviteUrl} />
          )}
          <p className="footnote">{words.sharing}</p>
          <div className="closing">
            <p className="footnote">{closed ? words.reopenHint : words.closeHint}</p>
            <ChangeButton label={closed ? words.reopen : words.close} change={{ closed: !closed }} save={save} />
          </div>
        </section>
      )}
    </main>
  );
}

function LiveResults({ route, token }: { route: string; token: string }): ReactNode {
  const { results, fault, refresh } = useResults(route, token);
  const owner = results?.details.role === "owner";
  useEffect(() => {
    // People share results by copying the address, which must not hand over the power to change every test.
    if (owner) history.replaceState({ token }, "", location.pathname);
  }, [owner, token]);

  if (fault === "badLink") return <BadLink />;
  if (!results) return fault ? <Offline /> : <Loading />;
  const save = (change: Change): Promise<void> => request("PATCH", route, token, change).then(refresh);
  return (
    <Dashboard results={results} offline={fault === "offline"} save={save}>
      {results.details.scored && <StoredScores route={route} token={token} />}
    </Dashboard>
  );
}

/** `route` is the dataset's path in the API. */
export function ResultsPage({ route }: { route: string }): ReactNode {
  const token: string | undefined = new URLSearchParams(location.hash.slice(1)).get("token") ?? history.state?.token;
  return <Frame>{token ? <LiveResults route={route} token={token} /> : <BadLink />}</Frame>;
}

import type { ReactNode } from "react";
import { Link, Redirect } from "wouter";
import type { DatasetEntry } from "../../server/owner/list-routes.ts";
import { Meter } from "../../ui/controls/meter.tsx";
import { StatusPill } from "../../ui/summary/status-pill.tsx";
import { summaryWords } from "../../ui/summary/words.ts";
import { UserText } from "../../ui/text/user-text.tsx";
import { Icon } from "../shell/icon.tsx";
import { language } from "../shell/language.ts";
import { POLL_MS, untilRefused, useRead } from "./api.ts";
import { Page } from "./parts/page.tsx";
import { pagePath } from "./paths.ts";
import { NewTest } from "./upload/new-test.tsx";
import { words } from "./words.ts";

function standingOf({ verdict: { status, leader, among, deadHeat }, votes }: DatasetEntry): string {
  if (votes === 0 || leader === null) return summaryWords[language].standings.none;
  if (status === "winner") return words.wins(leader);
  if (status === "level") return words.level(among!);
  return deadHeat ? words.deadHeat : words.ahead(leader);
}

function DatasetRow({ entry }: { entry: DatasetEntry }): ReactNode {
  const say = summaryWords[language];
  const { name, question, models, verdict, progress, raters, createdAt } = entry;
  const cast = progress.votesPlanned - progress.votesLeft;

  return (
    <li className="test">
      <div>
        <h3>
          <Link href={pagePath(entry)}>
            <UserText>{name}</UserText>
          </Link>
        </h3>
        {question && (
          <p>
            <UserText>{question}</UserText>
          </p>
        )}
        <p className="hint">
          {words.size(progress.items, models.length)} ·{" "}
          {new Date(createdAt).toLocaleDateString(language, { dateStyle: "medium" })}
        </p>
      </div>
      <div>
        <StatusPill status={verdict.status} votes={entry.votes} ended={progress.closed} language={language} />
        <p className="standing">
          <UserText>{standingOf(entry)}</UserText>
        </p>
      </div>
      <div>
        <p>{say.planned(cast, progress.votesPlanned)}</p>
        <Meter share={cast / progress.votesPlanned} />
        <p className="hint">
          {words.raters(raters)} · {progress.closed ? words.closed : words.open}
        </p>
      </div>
    </li>
  );
}

function DatasetList({ entries }: { entries: DatasetEntry[] }): ReactNode {
  const newestFirst = entries.toSorted((a, b) => b.createdAt.localeCompare(a.createdAt));
  return (
    <>
      <title>{words.title(words.tests)}</title>
      <header className="page-head">
        <h1>{words.tests}</h1>
        <Link href="/new" className="button primary">
          <Icon name="plus" />
          {words.newTest}
        </Link>
      </header>
      {workspacesOf(newestFirst).map((workspace) => (
        <section key={workspace} className="workspace">
          <h2>
            <span className="eyebrow">{words.workspace}</span> <UserText>{workspace}</UserText>
          </h2>
          <ul className="panel">
            {newestFirst
              .filter((entry) => entry.workspace === workspace)
              .map((entry) => (
                <DatasetRow key={entry.name} entry={entry} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}

function workspacesOf(entries: DatasetEntry[]): string[] {
  return [...new Set(entries.map(({ workspace }) => workspace))];
}

/** Every test, or the form for a new one, which is also what an owner with none sees. */
export function DatasetsPage({ creating }: { creating: boolean }): ReactNode {
  const query = useRead<DatasetEntry[]>("/api/datasets", { refetchInterval: untilRefused(2 * POLL_MS) });
  return (
    <Page query={query} isOwner={query.data !== undefined}>
      {(entries) => {
        if (creating) return <NewTest stored={entries} workspaces={workspacesOf(entries)} />;
        return entries.length > 0 ? <DatasetList entries={entries} /> : <Redirect to="/new" replace />;
      }}
    </Page>
  );
}

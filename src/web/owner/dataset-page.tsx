import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import type { DatasetDetails } from "../../server/contract.ts";
import { UserText } from "../../ui/text/user-text.tsx";
import { POLL_MS, untilRefused, useRead } from "./api.ts";
import { ItemsTab } from "./items/items-tab.tsx";
import { DownloadButton } from "./parts/download-button.tsx";
import { Page } from "./parts/page.tsx";
import { pagePath, TABS, type Tab } from "./paths.ts";
import { RatersTab } from "./raters/raters-tab.tsx";
import { ResultsTab } from "./results-tab.tsx";
import { ScoringTab } from "./scoring/scoring-tab.tsx";
import { SettingsTab } from "./settings/settings-tab.tsx";
import { words } from "./words.ts";

function Heading({ route, details }: { route: string; details: DatasetDetails }): ReactNode {
  const { workspace, name, question, closed } = details;
  return (
    <header className="dataset-head">
      <div>
        <p className="name">
          {workspace !== "default" && (
            <span className="muted">
              <UserText>{workspace}</UserText> /{" "}
            </span>
          )}
          <UserText>{name}</UserText>
        </p>
        {question && (
          <p className="muted">
            <UserText>{question}</UserText>
          </p>
        )}
      </div>
      <p className={closed ? "state" : "state live"}>{closed ? words.closed : words.open}</p>
      <DownloadButton path={`${route}/report`} file={`${name}.html`} label={words.report} />
    </header>
  );
}

/** One dataset. Nothing that this loads names a model, so that its items can be read blind. */
export function DatasetPage({ route, tab: asked }: { route: string; tab: Tab }): ReactNode {
  const query = useRead<DatasetDetails>(route, { refetchInterval: untilRefused(POLL_MS) });
  const [revealed, setRevealed] = useState(false);
  const isOwner = query.data?.role === "owner";
  const tab = isOwner ? asked : "results";
  return (
    <Page query={query} isOwner={isOwner}>
      {(details) => (
        <>
          <title>{words.title(`${details.name} · ${words.tabs[tab]}`)}</title>
          <Heading route={route} details={details} />
          {isOwner ? (
            <nav className="tabs" aria-label={words.thisTest}>
              {TABS.map((other) => (
                <Link key={other} href={pagePath(details, other)} aria-current={other === tab ? "page" : undefined}>
                  {words.tabs[other]}
                </Link>
              ))}
            </nav>
          ) : (
            <hr />
          )}
          {tab === "results" ? (
            <ResultsTab route={route} details={details} />
          ) : (
            <h1 className="visually-hidden">{words.tabs[tab]}</h1>
          )}
          {tab === "items" && <ItemsTab route={route} details={details} revealed={revealed} onReveal={setRevealed} />}
          {tab === "scoring" && <ScoringTab route={route} details={details} />}
          {tab === "raters" && <RatersTab route={route} details={details} />}
          {tab === "settings" && <SettingsTab route={route} details={details} />}
        </>
      )}
    </Page>
  );
}

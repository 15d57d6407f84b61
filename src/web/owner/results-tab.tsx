import type { ReactNode } from "react";
import { Link } from "wouter";
import type { Settings } from "../../blind/settings.ts";
import type { Evaluation } from "../../evaluate/evaluation.ts";
import type { DatasetDetails } from "../../server/contract.ts";
import type { Diagnostics } from "../../verdict/diagnostics/diagnostics.ts";
import { isDecided } from "../../verdict/rule.ts";
import type { Summary } from "../../verdict/summary.ts";
import { Findings } from "../results/findings.tsx";
import { language } from "../shell/language.ts";
import { POLL_MS, useChange, useRead } from "./api.ts";
import { Failure } from "./parts/failure.tsx";
import { Invite } from "./parts/invite.tsx";
import { Loaded } from "./parts/loaded.tsx";
import { Section } from "./parts/section.tsx";
import { pagePath } from "./paths.ts";
import { words } from "./words.ts";

/** An evaluation can be large, and changes only when the dataset is scored again. */
const EVALUATION_POLL_MS = 10_000;

/** The diagnostics take time for each vote, which must stay a small share of the server's. */
const POLL_MS_PER_VOTE = 0.5;

interface ResultsProps {
  route: string;
  details: DatasetDetails;
}

/** What is holding the test up and, for its owner, what to do about it. */
function NextStep({ route, details, summary }: ResultsProps & { summary: Summary }): ReactNode {
  const change = useChange<Settings>("PATCH", route);
  const { closed, suggestedRaters, expectedRaters, votesLeft } = summary.progress!;
  const owner = details.role === "owner";
  if (suggestedRaters !== null) {
    return (
      <div className="notice">
        <p>{(closed ? words.closedShort : words.waitingForRaters)(expectedRaters)}</p>
        {owner && (
          <button type="button" className="button primary" onClick={() => change.mutate({ raters: suggestedRaters })}>
            {words.acceptPanel(suggestedRaters)}
          </button>
        )}
        <Failure error={change.error} />
      </div>
    );
  }
  if (closed) return null;
  if (summary.votes === 0) {
    const models = new Intl.ListFormat(language).format(summary.models.map(({ name }) => name));
    return (
      <>
        <p className="muted">{words.comparing(models)}</p>
        {details.inviteUrl && (
          <div className="panel">
            <Invite url={details.inviteUrl} />
          </div>
        )}
      </>
    );
  }
  const decided = isDecided(summary.verdict);
  if (!owner || (!decided && votesLeft > 0)) return null;
  return (
    <div className={decided ? "notice good" : "notice"}>
      <p>{decided ? words.canClose : words.needsItems}</p>
      {decided ? (
        <button type="button" className="button small" onClick={() => change.mutate({ closed: true })}>
          {words.closeTest}
        </button>
      ) : (
        <Link href={pagePath(details, "settings")} className="button small">
          {words.addItems}
        </Link>
      )}
      <Failure error={change.error} />
    </div>
  );
}

export function ResultsTab({ route, details }: ResultsProps): ReactNode {
  const summary = useRead<Summary>(`${route}/summary`, { refetchInterval: POLL_MS });
  const diagnostics = useRead<Diagnostics>(`${route}/diagnostics`, {
    refetchInterval: POLL_MS + POLL_MS_PER_VOTE * (summary.data?.votes ?? 0),
  });
  const evaluation = useRead<Evaluation>(`${route}/evaluation`, {
    enabled: details.scored,
    refetchInterval: EVALUATION_POLL_MS,
  });
  const leaveOut = useChange<{ number: number; leftOut: boolean }>("PATCH", `${route}/raters`);
  const owner = details.role === "owner";
  return (
    <Loaded query={summary}>
      {(data) => (
        <>
          {leaveOut.error && (
            <div className="notice">
              <Failure error={leaveOut.error} />
            </div>
          )}
          <Findings
            summary={data}
            diagnostics={diagnostics.data}
            evaluation={details.scored ? evaluation.data : undefined}
            onLeaveOut={owner ? (number, leftOut) => leaveOut.mutate({ number, leftOut }) : undefined}
          >
            <NextStep route={route} details={details} summary={data} />
          </Findings>
          {!diagnostics.data && <Loaded query={diagnostics}>{() => null}</Loaded>}
          {owner && !details.scored && (
            <Section spread title={words.secondOpinion} hint={words.secondOpinionHint}>
              <Link href={pagePath(details, "scoring")} className="button">
                {words.runScoring}
              </Link>
            </Section>
          )}
        </>
      )}
    </Loaded>
  );
}

import { useQuery, useQueryClient } from "@tanstack/react-query";
import { type FormEvent, type ReactNode, use, useEffect, useState } from "react";
import { Link } from "wouter";
import type { DatasetDetails } from "../../../server/contract.ts";
import type {
  LatestRun,
  MetricOffer,
  Run,
  RunEstimate,
  RunRequest,
  ScoringRequest,
} from "../../../server/owner/run-schemas.ts";
import { Meter } from "../../../ui/controls/meter.tsx";
import { request } from "../../shell/request.ts";
import { POLL_MS, TokenContext, useChange, useRead } from "../api.ts";
import { Checkbox } from "../parts/checkbox.tsx";
import { Failure } from "../parts/failure.tsx";
import { Field } from "../parts/field.tsx";
import { Loaded } from "../parts/loaded.tsx";
import { Section } from "../parts/section.tsx";
import { ServerMessage } from "../parts/server-message.tsx";
import { pagePath } from "../paths.ts";
import { useSettled } from "../use-settled.ts";
import { MetricChoices } from "./metric-choices.tsx";
import { scoringWords as words } from "./words.ts";

const PREFERENCE = "pairwise_preference";
const RUNNING_POLL_MS = 500;

/** Replies can be longer than the estimate takes them to be. */
const COST_MARGIN = 1.5;

const FREE: RunEstimate = {
  judgements: 0,
  stored: 0,
  calls: 0,
  mostCalls: 0,
  inputTokens: 0,
  outputTokens: 0,
  cost: 0,
};

interface ScoringProps {
  route: string;
  details: DatasetDetails;
}

function RunPanel({ route, details, run }: ScoringProps & { run: Run }): ReactNode {
  const cancel = useChange("POST", `${route}/run/cancel`);
  const { status, metrics, done, total, calls, cost, reason } = run;
  const running = status === "running";
  return (
    <section className="panel section run" data-status={status}>
      <div className="spread">
        <header>
          <h2 aria-live="polite">{words.statuses[status]}</h2>
          <p className="hint">{metrics.join(", ")}</p>
        </header>
        {running && (
          <button type="button" className="button" disabled={cancel.isPending} onClick={() => cancel.mutate()}>
            {words.cancel}
          </button>
        )}
        {status === "done" && (
          <Link href={pagePath(details)} className="button primary">
            {words.seeResults}
          </Link>
        )}
      </div>
      {running && <Meter share={done / total} />}
      {(running || calls > 0) && (
        <p className="spread hint">
          {running && <span>{total > 0 ? words.progress(done, total) : words.starting}</span>}
          {calls > 0 && <span>{words.spent(calls, cost)}</span>}
        </p>
      )}
      {!running && status !== "done" && <p className="hint">{words.resumeHint}</p>}
      {reason && (
        <p className="failure">
          <ServerMessage situation="runFailed" text={reason} />
        </p>
      )}
      <Failure error={cancel.error} />
    </section>
  );
}

function costLimitOf({ cost, calls, mostCalls }: RunEstimate): number | undefined {
  return cost ? Math.ceil((100 * COST_MARGIN * cost * mostCalls) / calls) / 100 : undefined;
}

function Cost({ estimate }: { estimate: RunEstimate }): ReactNode {
  const { judgements, stored, calls, mostCalls, cost } = estimate;
  const limit = costLimitOf(estimate);
  if (mostCalls === 0) return <p className="figure">{judgements > 0 ? words.allStored : words.free}</p>;
  return (
    <>
      <p className="figure">{cost === null ? words.unpriced(calls) : words.cost(cost)}</p>
      <p className="hint">
        {words.calls(judgements, calls, mostCalls)} {stored > 0 && words.stored(stored)} {limit && words.limit(limit)}
      </p>
    </>
  );
}

function RunForm({ route, details, offer, busy }: ScoringProps & { offer: MetricOffer; busy: boolean }): ReactNode {
  const token = use(TokenContext);
  const computed = offer.metrics.filter(({ kind }) => kind === "computed");
  const judged = offer.metrics.filter(({ kind }) => kind !== "computed");
  const [metrics, setMetrics] = useState(computed.filter(({ suggested }) => suggested).map(({ name }) => name));
  const [criterion, setCriterion] = useState("");
  const [untilVerdict, setUntilVerdict] = useState(false);
  const prefers = metrics.includes(PREFERENCE);
  const paid = judged.filter(({ name }) => metrics.includes(name));
  const kinds = new Set(paid.map(({ kind }) => kind));
  const onlyCompares = kinds.has("pairwise") && !kinds.has("pointwise");
  const typed = prefers ? criterion.trim() : "";
  const settled = useSettled(typed);
  const judging: ScoringRequest = {
    metrics: paid.map(({ name }) => name),
    criterion: settled || undefined,
    untilVerdict: onlyCompares && untilVerdict,
  };
  const estimate = useQuery({
    queryKey: [route, "estimate", judging],
    queryFn: ({ signal }) =>
      paid.length === 0
        ? FREE
        : request<RunEstimate>({ method: "POST", path: `${route}/run/estimate`, token, body: judging, signal }),
    enabled: !busy,
    refetchOnWindowFocus: false,
  });
  const start = useChange<RunRequest>("POST", `${route}/run`);
  const isCurrent = typed === settled && !estimate.isFetching && !estimate.error;
  const shown = metrics.length > 0 && isCurrent ? estimate.data : undefined;

  function submit(event: FormEvent): void {
    event.preventDefault();
    start.mutate(
      { ...judging, metrics, agreedCalls: shown!.mostCalls, maxCost: costLimitOf(shown!) },
      { onSuccess: () => scrollTo(0, 0), onError: () => estimate.refetch() },
    );
  }

  return (
    <form className="stack" onSubmit={submit}>
      <Section
        title={words.computedTitle}
        hint={offer.lacking.includes("reference") ? words.noReferences : words.computedHint}
      >
        <MetricChoices
          offered={computed}
          isCommon={({ suggested }) => suggested}
          chosen={metrics}
          onChange={setMetrics}
        />
      </Section>
      <Section title={words.judgeTitle} hint={offer.judge ? words.judgeHint(offer.judge) : undefined}>
        {offer.judge ? (
          <MetricChoices
            offered={judged.toSorted((a, b) => Number(b.name === PREFERENCE) - Number(a.name === PREFERENCE))}
            isCommon={({ name }) => name === PREFERENCE || !/^(pairwise|summarization)_/.test(name)}
            chosen={metrics}
            onChange={setMetrics}
          />
        ) : (
          <p className="muted">
            {words.noJudge} <code className="command">tastetest serve --judge PROVIDER:MODEL</code>
          </p>
        )}
        {prefers && (
          <Field label={words.criterion} hint={words.criterionHint}>
            {(props) => (
              <input
                {...props}
                placeholder={details.question ?? ""}
                value={criterion}
                onChange={({ target }) => setCriterion(target.value)}
              />
            )}
          </Field>
        )}
        {onlyCompares && (
          <Checkbox
            label={words.untilVerdict}
            hint={words.untilVerdictHint}
            checked={untilVerdict}
            onChange={setUntilVerdict}
          />
        )}
      </Section>
      <div className="panel section spread checkout">
        <div role="status">
          {shown && !busy ? (
            <Cost estimate={shown} />
          ) : (
            <p className="muted">
              {busy ? words.busy : metrics.length === 0 ? words.chooseSome : !estimate.error && words.estimating}
            </p>
          )}
        </div>
        <button type="submit" className="button primary" disabled={!shown || busy || start.isPending}>
          {words.run(metrics.length)}
        </button>
        <Failure error={estimate.error ?? start.error} />
      </div>
    </form>
  );
}

export function ScoringTab({ route, details }: ScoringProps): ReactNode {
  const client = useQueryClient();
  const offer = useRead<MetricOffer>(`${route}/metrics`);
  const run = useRead<LatestRun>(`${route}/run`, {
    refetchInterval: ({ state }) => (state.data?.run?.status === "running" ? RUNNING_POLL_MS : POLL_MS),
  }).data?.run;
  const busy = run?.status === "running";
  // A run changes all that is shown of the dataset.
  useEffect(() => (busy ? () => void client.invalidateQueries() : undefined), [busy, client]);
  return (
    <>
      {run && (run.status !== "done" || details.scored) && <RunPanel route={route} details={details} run={run} />}
      <Loaded query={offer}>
        {(data) =>
          data.metrics.length > 0 ? (
            <RunForm route={route} details={details} offer={data} busy={busy} />
          ) : (
            <p className="panel section muted">{words.images}</p>
          )
        }
      </Loaded>
    </>
  );
}

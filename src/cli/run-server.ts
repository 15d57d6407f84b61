import { rememberAddress } from "../blind/links.ts";
import type { Services } from "../blind/services.ts";
import { createToken } from "../blind/tokens.ts";
import { TastetestError } from "../errors.ts";
import { keptSecret } from "../files/home.ts";
import type { Judge } from "../judge/judge.ts";
import { printable } from "../report/printable.ts";
import { describeFault, openLog } from "../server/log.ts";
import { type RunningServer, startServer } from "../server/start-server.ts";
import { labelOf } from "../store/datasets.ts";
import type { DatasetRow } from "../store/schema.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { version } from "../version.ts";
import type { ServeFlags } from "./options/serve-options.ts";
import { createOutput, type OutputFlags, reportFault, warn } from "./output.ts";
import { summaryWithOffer } from "./summary-output.ts";
import { findStore } from "./with-services.ts";

export interface Serving extends RunningServer {
  ownerToken: string;
  /** Whether what is printed goes to a log, where no link belongs. */
  logging: boolean;
  /** Aborts when the server stops. */
  stopping: AbortSignal;
}

/** While the database is down, every request and every look meets the same fault. */
const QUIET_AFTER_FAULT = 10_000;

/** Serves until the process is told to stop. Prints a dataset's summary whenever there is news in it. */
export async function runServer(
  services: Services,
  home: string,
  flags: ServeFlags & OutputFlags & { language?: Language },
  judge: Judge | undefined,
  onReady: (serving: Serving) => Promise<void>,
): Promise<void> {
  const output = createOutput(flags);
  const log = process.env.TASTETEST_LOG ? openLog(process.env.TASTETEST_LOG.trim().toLowerCase()) : undefined;
  const ownerToken = findOwnerToken(home);
  if (services.store.postgresUrl && !process.env.TASTETEST_TOKEN?.trim()) {
    const advice = "The owner token is this home folder's. For several servers, give all the same TASTETEST_TOKEN.";
    if (log) log.warn(advice);
    else warn(advice);
  }
  const announced = new Map<number, string>();
  function onSummary(dataset: DatasetRow, summary: Summary): void {
    const news = newsIn(summary);
    const before = announced.get(dataset.id);
    if (news || before === undefined) announced.set(dataset.id, news);
    if (!news || before === undefined || before === news) return;
    if (log) log.info("verdict", { dataset: dataset.id, status: summary.verdict.status, votes: summary.votes });
    else output.say(`\n--- ${printable(labelOf(dataset))} ---\n${summaryWithOffer(dataset, summary, flags.language)}`);
  }

  // Not `once`: under npm one Ctrl-C arrives twice, from the terminal and from npm.
  const told = new Promise((resolve) => process.on("SIGINT", resolve).on("SIGTERM", resolve).on("SIGHUP", resolve));
  const stopping = new AbortController();
  let server: RunningServer | undefined;
  try {
    const onError = withoutRepeats(log ? (error) => log.error("fault", describeFault(error)) : reportFault);
    const settings = { ...flags, env: process.env, storeLocation: findStore(home) };
    server = await startServer(services, { ...settings, judge, ownerToken, log, onSummary, onError });
    await rememberAddress(services, server.publicUrl);
    await onReady({ ...server, ownerToken, logging: log !== undefined, stopping: stopping.signal });
    log?.info("serving", { url: server.url, version, database: services.store.postgresUrl ? "postgres" : "sqlite" });
    await told;
  } finally {
    stopping.abort();
    await server?.stop();
    log?.info("stopped");
  }
}

function withoutRepeats(report: (error: unknown) => void): (error: unknown) => void {
  const recent = new Set<string>();
  return (error) => {
    const text = String(error);
    if (recent.has(text)) return;
    recent.add(text);
    setTimeout(() => recent.delete(text), QUIET_AFTER_FAULT).unref();
    report(error);
  };
}

function findOwnerToken(home: string): string {
  // The prefix tells the owner's link from the read-only one, which is otherwise its twin.
  const token = process.env.TASTETEST_TOKEN?.trim() || keptSecret(home, "owner-token", () => `owner_${createToken()}`);
  if (/^[ -~]+$/.test(token)) return token;
  throw new TastetestError("bad_input", "The owner token travels in an HTTP header, so TASTETEST_TOKEN must be ASCII.");
}

/** What the owner would want to be told of, as a text that changes when that does. Empty while rating just goes on. */
function newsIn({ verdict, progress }: Summary): string {
  if (verdict.status === "winner" || verdict.status === "level") return verdict.status;
  if (progress?.suggestedRaters) return "waiting";
  return progress?.votesLeft === 0 ? `complete at ${progress.votesPlanned}` : "";
}

import { setTimeout } from "node:timers/promises";
import type { Services } from "../blind/services.ts";
import { TastetestError } from "../errors.ts";
import { labelOf, readDataset } from "../store/datasets.ts";
import type { DatasetRow, SlackFeedRow } from "../store/schema.ts";
import { type FedDataset, listFeeds, saveFeed } from "../store/slack.ts";
import type { RecordedVerdict } from "../verdict/summarize-plan.ts";
import type { Summary } from "../verdict/summary.ts";
import type { SlackMessage } from "./message.ts";
import { REQUEST_TIMEOUT, type SlackRefusal } from "./post-to-url.ts";
import { postChart, posterFor, type Slack } from "./poster.ts";
import { invitation } from "./rating-views.ts";
import { allowsRating, isForBot } from "./settings.ts";
import { titled } from "./stored-summaries.ts";
import { summaryMessages } from "./summary-messages.ts";
import { chooseLanguage } from "./words.ts";

// What is owed to a channel is the difference between its dataset's row and what the channel was last told. So nothing
// that changes a dataset needs to know of Slack, and a result that is withdrawn before it could be posted never is.

export interface OutboxServices extends Services {
  summaries: { read(dataset: DatasetRow): Promise<Summary> };
  onError(error: unknown): void;
}

interface Post {
  /** None where the feed only has to catch up. */
  messages: SlackMessage[];
  /** What the first message tells the channel. */
  told: Partial<SlackFeedRow>;
  summary?: Summary;
}

const PAUSE = 1000;
const PAUSE_AFTER_FAULT = 5000;
const LEASE = 3 * REQUEST_TIMEOUT;
const LONGEST_BACKOFF = 60_000;
/** The outcome of a test that has ended with no verdict. */
const FINISHED = "finished";

export async function runOutbox(services: OutboxServices, slack: Slack, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    let pause = PAUSE;
    await drainOutbox(services, slack, { signal }).catch((error) => {
      pause = PAUSE_AFTER_FAULT;
      services.onError(error);
    });
    await setTimeout(pause, undefined, { signal }).catch(() => {});
  }
}

/** One try at whatever is owed and due, for every dataset or for one. */
export async function drainOutbox(
  services: OutboxServices,
  slack: Slack,
  { datasetId, signal }: { datasetId?: number; signal?: AbortSignal } = {},
): Promise<void> {
  for (const fed of (await listFeeds(services.store.db)).reverse()) {
    if (signal?.aborted) return;
    if (fed.feed.dueAt > services.now() || (datasetId ?? fed.dataset.id) !== fed.dataset.id) continue;
    await deliver(services, slack, fed, signal).catch((error) => {
      const wasDeleted = error instanceof TastetestError && error.code === "not_found";
      if (!wasDeleted) services.onError(error);
    });
  }
}

async function deliver(services: OutboxServices, slack: Slack, fed: FedDataset, signal?: AbortSignal): Promise<void> {
  const { dataset } = fed;
  const poster = posterFor(slack, fed.feed.channel);
  const post = poster && (await findOwed(services, slack, fed));
  if (!post) return;
  const save = (feed: SlackFeedRow, wait: number): Promise<SlackFeedRow | undefined> =>
    services.store.write(async (db) => {
      await readDataset(db, dataset.id);
      return saveFeed(db, { ...feed, dueAt: services.now() + wait });
    }, dataset.id);
  if (post.messages.length === 0) return void (await save({ ...fed.feed, ...post.told }, 0));

  let feed = await save(fed.feed, LEASE);
  for (const [at, message] of post.messages.entries()) {
    if (!feed) return;
    const channelId = await poster(message).catch((error: SlackRefusal) => error);
    if (channelId instanceof Error) {
      const { failures } = feed;
      const backoff = Math.min(1000 * 2 ** failures, LONGEST_BACKOFF);
      await save({ ...feed, failures: failures + 1 }, Math.max(backoff, channelId.retryAfter ?? 0));
      // Said on the 1st, 2nd, 4th, 8th failure and so on, so that a wrong channel does not fill the log.
      if ((failures & (failures + 1)) !== 0) return;
      const message = `"${labelOf(dataset)}" is not posted to ${feed.channel} yet, and a server will keep trying. ${channelId.message}`;
      throw new TastetestError("unavailable", message);
    }
    const rest = post.messages.slice(at + 1);
    const posted = {
      ...feed,
      ...post.told,
      channelId: channelId ?? feed.channelId,
      rest: JSON.stringify(rest),
      failures: 0,
    };
    feed = await save(posted, rest.length > 0 ? LEASE : 0);
  }
  const language = chooseLanguage(slack.language, labelOf(dataset), dataset.question);
  if (feed && post.summary) await postChart(slack, feed.channelId, post.summary, language, signal);
}

async function findOwed(services: OutboxServices, slack: Slack, { dataset, feed }: FedDataset): Promise<Post | null> {
  const rest: SlackMessage[] = JSON.parse(feed.rest);
  if (rest.length > 0) return { messages: rest, told: {} };
  const language = chooseLanguage(slack.language, labelOf(dataset), dataset.question);
  const outcome = outcomeOf(dataset);
  if (outcome === feed.announced) {
    const canInvite = allowsRating(slack) && isForBot(slack, feed.channel) && outcome === null && !dataset.closed;
    return canInvite && !feed.invited ? { messages: [invitation(dataset, language)], told: { invited: 1 } } : null;
  }

  const summary = await services.summaries.read(dataset);
  // Reading a summary can itself record a verdict.
  if (outcomeOf(await readDataset(services.store.db, dataset.id)) !== outcome) return null;
  const isCorrection = feed.announced !== null && feed.announced !== FINISHED;
  const told = { announced: outcome };
  if (outcome === null && !isCorrection) return { messages: [], told };
  const found = await titled(services.store.db, dataset, summary);
  return { messages: summaryMessages(found, language, { isCorrection }), told, summary };
}

/** The same for two verdicts that say the same. Null while rating goes on. */
function outcomeOf({ verdict, closed, votesLeft, voteCount }: DatasetRow): string | null {
  if (verdict === null) return voteCount > 0 && (closed || votesLeft === 0) ? FINISHED : null;
  const { status, leader, levelWith }: RecordedVerdict = JSON.parse(verdict);
  return `${status} ${[leader, ...levelWith].sort((a, b) => a - b)}`;
}

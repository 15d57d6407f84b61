import { setTimeout } from "node:timers/promises";
import { claimRequest } from "../store/slack.ts";
import { privateNote } from "./message.ts";
import { type OutboxServices, runOutbox } from "./outbox.ts";
import { postToUrl, SlackRefusal } from "./post-to-url.ts";
import { connectSlack, postChart, type Slack } from "./poster.ts";
import { type Handled, handleInteraction, handleRateCommand, type Interaction, type RatingServices } from "./rating.ts";
import { isRateCommand, parseRequest, type SlackRequest, type SlashCommand } from "./request.ts";
import type { SlackSettings } from "./settings.ts";
import { createVerifier, replayRefusal, type SignedRequest } from "./signature.ts";
import { storedSummaries } from "./stored-summaries.ts";
import { acceptSummaryCommand, runSummaryJob } from "./summary-command.ts";
import { slackWords } from "./words.ts";

export interface SlackService {
  /** Gives the acknowledgement's body, and does the rest once `sent` resolves. Absent with no signing secret. */
  receive?(request: SignedRequest, sent: Promise<unknown>): Promise<object | undefined>;
  /** Does what needs no request, from when the server listens until it stops, and finishes what is under way. */
  run(): Promise<void>;
}

type SlackServices = RatingServices & OutboxServices;

/** A busy database must not cost the acknowledgement. Past this, only this server's memory refuses a replay. */
const CLAIM_DEADLINE = 750;

export async function createSlackService(services: SlackServices, settings: SlackSettings): Promise<SlackService> {
  const { store, now, stopping, onError } = services;
  const { signingSecret, appToken, apiUrl } = settings;
  const slack = await connectSlack(settings);
  const verify = signingSecret === undefined ? undefined : createVerifier(signingSecret, now);
  const underWay = new Set<Promise<void>>();

  async function handle(request: SlackRequest): Promise<Handled> {
    if (request.kind === "probe") return {};
    if (request.kind === "interaction") return handleInteraction(services, slack, request.payload as Interaction);
    const handleCommand = isRateCommand(request.command) ? handleRateCommand : handleSummaryCommand;
    return handleCommand(services, slack, request.command);
  }

  function workAfter(sent: Promise<unknown>, { work }: Handled): void {
    const working: Promise<void> = sent
      .then(() => work?.())
      .catch(onError)
      .finally(() => underWay.delete(working));
    underWay.add(working);
  }

  async function receive(request: SignedRequest, sent: Promise<unknown>): Promise<object | undefined> {
    const verified = verify!(request);
    const claim = store.write((db) => claimRequest(db, verified, now()), "slack-requests").catch(onError);
    if ((await Promise.race([claim, setTimeout(CLAIM_DEADLINE, true, { ref: false })])) === false)
      throw replayRefusal();
    const handled = await handle(parseRequest(request.body));
    workAfter(sent, handled);
    return handled.reply;
  }

  async function listen(): Promise<void> {
    if (!appToken) return;
    const { runSocketMode } = await import("./socket-mode.ts");
    const onRequest = async (request: SlackRequest, acknowledge: (reply?: object) => Promise<void>): Promise<void> => {
      const handled = await handle(request);
      workAfter(acknowledge(handled.reply), handled);
    };
    await runSocketMode({ appToken, apiUrl, onRequest, onError }, stopping);
  }

  return {
    receive: verify && receive,
    async run() {
      await Promise.all([listen(), runOutbox(services, slack, stopping)]);
      await Promise.all(underWay);
    },
  };
}

function handleSummaryCommand(services: SlackServices, slack: Slack, command: SlashCommand): Handled {
  const { store, summaries, stopping: signal, onError } = services;
  const { reply, job } = acceptSummaryCommand(command, slack.language);
  if (!job) return { reply };
  const work = (): Promise<void> =>
    runSummaryJob(job, {
      source: storedSummaries(store.db, summaries),
      signal,
      onError,
      onPosted: ({ summary }, language) =>
        postChart(slack, command.channel_id, summary, language, signal).catch((error) => {
          if (!(error instanceof SlackRefusal && /not_in_channel|channel_not_found/.test(error.reason))) throw error;
          return postToUrl(job.responseUrl, privateNote(slackWords[language].chartNeedsInvite));
        }),
    });
  return { reply, work };
}

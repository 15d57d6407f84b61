import { setTimeout } from "node:timers/promises";
import type { ModalView } from "@slack/types";
import { raterLink } from "../blind/links.ts";
import { castVote, nextBallot, skipBallot } from "../blind/rating.ts";
import type { RaterKey } from "../blind/seat.ts";
import type { Services } from "../blind/services.ts";
import { joinFromSlack, type SlackUser } from "../blind/slack-rater.ts";
import { TastetestError } from "../errors.ts";
import { labelOf, readDataset } from "../store/datasets.ts";
import { listChannelDatasets } from "../store/slack.ts";
import type { Language } from "../verdict/wording.ts";
import { type FormValues, noteOf, voteOf } from "./ballot-form.ts";
import type { Bot } from "./bot.ts";
import { parseQuery } from "./dataset-query.ts";
import { privateNote } from "./message.ts";
import { patiently, postToUrl, type SlackRefusal } from "./post-to-url.ts";
import type { Slack } from "./poster.ts";
import { type Action, ballotView, type ModalState, noticeView } from "./rating-views.ts";
import { ratingWords } from "./rating-words.ts";
import type { SlashCommand } from "./request.ts";
import { isAskedFor } from "./stored-summaries.ts";
import { chooseLanguage, slackWords } from "./words.ts";

export interface RatingServices extends Services {
  publicUrl(): string;
  stopping: AbortSignal;
  onError(error: unknown): void;
}

/** The acknowledgement's body, and what is done once it has gone. */
export interface Handled {
  reply?: object;
  work?(): Promise<void>;
}

/** The fields that are used of a button's or a modal's payload. */
export interface Interaction {
  type: string;
  user: { id: string; username?: string };
  trigger_id: string;
  /** Where the message is whose button was pressed. */
  channel?: { id: string; name: string };
  actions?: { action_id: Action; value?: string }[];
  view?: { id: string; private_metadata: string; state: { values: FormValues } };
}

/** How long a vote may take before the acknowledgement goes without the next ballot. */
const VOTE_DEADLINE = 1500;
/** Lets Slack show the acknowledgement's view before the one that replaces it. */
const SETTLING_TIME = 500;

export function handleRateCommand(services: RatingServices, slack: Slack, command: SlashCommand): Handled {
  const { bot } = slack;
  const askedIn = chooseLanguage(slack.language, command.text);
  const query = parseQuery(command);
  if (!bot) return { reply: privateNote(ratingWords[askedIn].needsBot) };
  if (!query) return { reply: privateNote(slackWords[askedIn].usage(command.command)) };
  async function work(): Promise<void> {
    // Being in the channel is the invitation, so no other channel's test can be named.
    const here = (await listChannelDatasets(services.store.db, query!.channel)).filter((row) =>
      isAskedFor(query!, row),
    );
    const dataset = here.find(({ closed }) => !closed) ?? here[0];
    if (!dataset) return patiently(() => postToUrl(command.response_url, privateNote(ratingWords[askedIn].noTestHere)));
    const state = {
      datasetId: dataset.id,
      language: chooseLanguage(slack.language, labelOf(dataset), dataset.question),
    };
    await openModal(services, bot!, command.trigger_id, { id: command.user_id, name: command.user_name }, state);
  }
  return { work };
}

export async function handleInteraction(
  services: RatingServices,
  { bot }: Slack,
  { type, user: { id, username }, trigger_id, channel, actions, view }: Interaction,
): Promise<Handled> {
  const user = { id, name: username ?? "" };
  const action = actions?.[0];
  if (bot && channel && action?.action_id === "start") {
    const [datasetId, language] = action.value!.split(" ");
    const state = { datasetId: Number(datasetId), language: language as Language };
    const work = async (): Promise<void> => {
      // An invitation outlives a move to another channel, and even the database that it came from.
      const isHere = (await listChannelDatasets(services.store.db, channel)).some(({ id }) => id === state.datasetId);
      if (isHere) await openModal(services, bot, trigger_id, user, state);
      else await bot.openView(trigger_id, noticeView(ratingWords[state.language].gone, state.language));
    };
    return { work };
  }
  if (!bot || !view?.private_metadata) return {};

  const state: ModalState = JSON.parse(view.private_metadata);
  const { values } = view.state;
  const show = (next: ModalView): Promise<void> => showView(services, bot, view.id, next);
  if (type === "view_submission") {
    const next = advance(services, user, state, (key) => castVote(services, key, state.ballot!, voteOf(values)));
    const inTime = await Promise.race([next, setTimeout(VOTE_DEADLINE, undefined, { ref: false })]);
    return {
      reply: { response_action: "update", view: inTime ?? waitingView(state) },
      work: inTime ? undefined : async () => show((await Promise.all([next, setTimeout(SETTLING_TIME)]))[0]),
    };
  }
  if (action?.action_id === "next") return { work: async () => show(await advance(services, user, state)) };
  if (action?.action_id !== "skip") return {};
  const skip = (key: RaterKey): Promise<unknown> => skipBallot(services, key, state.ballot!, { note: noteOf(values) });
  return { work: async () => show(await advance(services, user, state, skip)) };
}

/** A trigger lasts three seconds, so the modal opens before the store is asked for a ballot. */
async function openModal(
  services: RatingServices,
  bot: Bot,
  triggerId: string,
  user: SlackUser,
  state: ModalState,
): Promise<void> {
  const viewId = await patiently(() => bot.openView(triggerId, waitingView(state)), services.stopping);
  await showView(services, bot, viewId, await advance(services, user, state));
}

async function showView({ stopping }: RatingServices, bot: Bot, viewId: string, view: ModalView): Promise<void> {
  await patiently(() => bot.updateView(viewId, view), stopping).catch((error: SlackRefusal) => {
    const wasClosed = error.reason === "not_found";
    if (!wasClosed) throw error;
  });
}

function waitingView({ language }: ModalState): ModalView {
  return noticeView(ratingWords[language].waiting, language);
}

/** Does what the rater asked, and gives what they see next. It never rejects. */
async function advance(
  services: RatingServices,
  user: SlackUser,
  { datasetId, language }: ModalState,
  act?: (key: RaterKey) => Promise<unknown>,
): Promise<ModalView> {
  const say = ratingWords[language];
  try {
    const { token, ...key } = await joinFromSlack(services, datasetId, user);
    let notice: string | undefined;
    await act?.(key).catch((error) => {
      if (codeOf(error) === "not_found") notice = say.withdrawn;
      // A conflict is a skip of a ballot that they have voted on in the browser meanwhile.
      else if (codeOf(error) !== "conflict") throw error;
    });
    const ballot = await nextBallot(services, key);
    if (!ballot) return noticeView(say.done, language);
    const dataset = await readDataset(services.store.db, datasetId);
    return ballotView({ dataset, ballot, language, notice, link: raterLink(services.publicUrl(), token) });
  } catch (error) {
    const code = codeOf(error);
    if (code === "closed") return noticeView(say.closed, language);
    if (code === "not_found" || code === "forbidden" || code === "too_many") return noticeView(say.gone, language);
    services.onError(error);
    return noticeView(say.failed, language);
  }
}

function codeOf(error: unknown): TastetestError["code"] | undefined {
  return error instanceof TastetestError ? error.code : undefined;
}

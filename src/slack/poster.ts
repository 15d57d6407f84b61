import type { Summary } from "../verdict/summary.ts";
import { type Language, showsLead } from "../verdict/wording.ts";
import type { Bot } from "./bot.ts";
import type { SlackMessage } from "./message.ts";
import { patiently, postToUrl } from "./post-to-url.ts";
import { isForBot, type SlackSettings } from "./settings.ts";
import { slackWords } from "./words.ts";

export interface Slack extends SlackSettings {
  bot?: Bot;
}

/** One try at a message. Gives the channel's id, which a webhook does not tell. */
export type Poster = (message: SlackMessage) => Promise<string | null>;

export async function connectSlack(settings: SlackSettings): Promise<Slack> {
  const { botToken, apiUrl } = settings;
  return botToken ? { ...settings, bot: (await import("./bot.ts")).createBot(botToken, apiUrl) } : settings;
}

/** Undefined where the settings give no way to post. */
export function posterFor(slack: Slack, channel: string): Poster | undefined {
  const { bot, webhookUrl } = slack;
  if (isForBot(slack, channel)) return (message) => bot!.post(channel, message);
  return webhookUrl ? (message) => postToUrl(webhookUrl, message).then(() => null) : undefined;
}

/** Puts the chart under a summary, where there is a bot to upload it and something to draw. */
export async function postChart(
  { bot }: Slack,
  channelId: string | null,
  summary: Summary,
  language: Language,
  signal?: AbortSignal,
): Promise<void> {
  if (!bot || !channelId || summary.verdict.leader === null || !summary.pairs.some(({ items }) => items > 0)) return;
  if (!showsLead(summary)) return;
  const { chartPng } = await import("./chart-png.tsx");
  const png = await chartPng(summary, language);
  // The file's title holds no name, as Slack does not say what it reads into one.
  await patiently(() => bot.upload(channelId, png, slackWords[language].chartTitle), signal);
}

import { WEBHOOK } from "../blind/slack-channel.ts";
import { TastetestError } from "../errors.ts";
import type { Language } from "../verdict/wording.ts";
import { languageSetting } from "./words.ts";

/** Each one that is set turns on what it allows. */
export interface SlackSettings {
  signingSecret?: string;
  botToken?: string;
  appToken?: string;
  webhookUrl?: string;
  /** For GovSlack, or a stand-in. */
  apiUrl?: string;
  language?: Language;
}

export function readSlackSettings(env: NodeJS.ProcessEnv): SlackSettings {
  const read = (name: string, isValid: (value: string) => boolean, expected: string): string | undefined => {
    const value = env[name]?.trim() || undefined;
    if (value === undefined || isValid(value)) return value;
    throw new TastetestError("bad_input", `${name} must be ${expected}.`);
  };
  const isUrl = (value: string): boolean => /^https?:/.test(value) && URL.canParse(value);
  // The two tokens are easily swapped, which Slack would report only as a wrong kind of token.
  const isTokenButNot = (prefix: string) => (value: string) => /^[!-~]+$/.test(value) && !value.startsWith(prefix);
  return {
    signingSecret: env.SLACK_SIGNING_SECRET?.trim() || undefined,
    botToken: read("SLACK_BOT_TOKEN", isTokenButNot("xapp-"), "the Bot User OAuth Token, which starts with xoxb-"),
    appToken: read("SLACK_APP_TOKEN", isTokenButNot("xoxb-"), "an app-level token, which starts with xapp-"),
    webhookUrl: read("SLACK_WEBHOOK_URL", isUrl, "an incoming webhook's address"),
    apiUrl: read("SLACK_API_URL", isUrl, "an address such as https://slack.com/api/"),
    language: languageSetting(env),
  };
}

/** Whether the bot posts to this channel. If not, the webhook does, if there is one. */
export function isForBot({ botToken }: SlackSettings, channel: string): boolean {
  return botToken !== undefined && channel !== WEBHOOK;
}

/** A modal is opened with the bot token, and its buttons must have a way back in. */
export function allowsRating({ botToken, signingSecret, appToken }: SlackSettings): boolean {
  return Boolean(botToken && (signingSecret || appToken));
}

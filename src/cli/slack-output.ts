import { parseSlackChannel, WEBHOOK } from "../blind/slack-channel.ts";
import { TastetestError } from "../errors.ts";
import type { EvaluationRun } from "../evaluate/evaluation.ts";
import { evaluationMessages } from "../slack/evaluation-messages.ts";
import type { SlackMessage } from "../slack/message.ts";
import { patiently } from "../slack/post-to-url.ts";
import { connectSlack, postChart, posterFor } from "../slack/poster.ts";
import { isForBot, readSlackSettings } from "../slack/settings.ts";
import { summaryMessages, type TitledSummary } from "../slack/summary-messages.ts";
import { chooseLanguage } from "../slack/words.ts";
import type { Language } from "../verdict/wording.ts";
import type { SlackFlags } from "./options/output-options.ts";
import { warn } from "./output.ts";

export interface SlackOutput {
  postSummary(found: TitledSummary, language?: Language): Promise<void>;
  postEvaluation(title: string, run: EvaluationRun, language?: Language): Promise<void>;
}

/** Where `--slack` posts. Open it before the work, so that a missing setting is reported first. */
export async function openSlackOutput(flags: SlackFlags, datasetChannel?: string | null): Promise<SlackOutput> {
  const slack = await connectSlack(readSlackSettings(process.env));
  const channel =
    flags.slackChannel === undefined ? (datasetChannel ?? WEBHOOK) : parseSlackChannel(flags.slackChannel);
  const poster = posterFor(slack, channel);
  if (!poster) {
    const message = slack.bot
      ? "Say where to post: add --slack-channel NAME, or set SLACK_WEBHOOK_URL."
      : "Posting to Slack needs SLACK_WEBHOOK_URL, or SLACK_BOT_TOKEN and a channel. `tastetest slack manifest` sets up the app.";
    throw new TastetestError("bad_input", message);
  }

  const post = async (messages: SlackMessage[]): Promise<string | null> => {
    let channelId: string | null = null;
    for (const message of messages) channelId = await patiently(() => poster(message));
    process.stderr.write(`Posted to ${isForBot(slack, channel) ? channel : "the webhook's channel"} in Slack.\n`);
    return channelId;
  };
  return {
    async postSummary(found, asked) {
      const language = chooseLanguage(asked ?? slack.language, found.title, found.question);
      const channelId = await post(summaryMessages(found, language));
      // Not a failure of the command: running it again would post the summary twice.
      await postChart(slack, channelId, found.summary, language).catch(({ message }) => warn(`No chart. ${message}`));
    },
    async postEvaluation(title, run, asked) {
      await post(evaluationMessages(title, run, chooseLanguage(asked ?? slack.language, title)));
    },
  };
}

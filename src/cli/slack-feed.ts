import type { Import } from "../blind/import-table.ts";
import type { Services } from "../blind/services.ts";
import { changeSettings, type Settings } from "../blind/settings.ts";
import { WEBHOOK } from "../blind/slack-channel.ts";
import { summarizeDataset } from "../blind/summarize-dataset.ts";
import { printable } from "../report/printable.ts";
import { allowsRating, isForBot, readSlackSettings } from "../slack/settings.ts";
import type { DatasetRow } from "../store/schema.ts";
import { warn } from "./output.ts";

/** Gives a new test the webhook, if there is one and no channel was chosen. Says what will be posted, if anything. */
export async function startSlackFeed(
  services: Services,
  { dataset, isNew }: Import,
  flags: Settings,
): Promise<string | null> {
  const isUnchosen = isNew && flags.slackChannel === undefined && dataset.slackChannel === null;
  if (!isUnchosen || !readSlackSettings(process.env).webhookUrl) return describeSlackFeed(dataset);
  return describeSlackFeed(await changeSettings(services, dataset.id, { slackChannel: WEBHOOK }));
}

export function describeSlackFeed({ slackChannel }: DatasetRow): string | null {
  if (slackChannel === null) return null;
  const settings = readSlackSettings(process.env);
  const channel = printable(slackChannel);
  if (isForBot(settings, slackChannel)) {
    return allowsRating(settings)
      ? `Slack: an invitation to rate, then the result, go to ${channel}.`
      : `Slack: the result goes to ${channel}. To rate there too, set SLACK_APP_TOKEN or SLACK_SIGNING_SECRET.`;
  }
  if (settings.webhookUrl) return `Slack: the result goes to SLACK_WEBHOOK_URL. To stop that, use --slack-channel "".`;
  const needed = slackChannel === WEBHOOK ? "SLACK_WEBHOOK_URL" : "SLACK_BOT_TOKEN";
  return `Slack: posting to ${channel} waits for a server that has ${needed}, which is not set here.`;
}

/** Posts what a command has made due, as no server may be running. What fails is left for one. */
export async function postWhatIsDue(services: Services, dataset: DatasetRow): Promise<void> {
  if (dataset.slackChannel === null) return;
  const [{ drainOutbox }, { connectSlack }] = await Promise.all([
    import("../slack/outbox.ts"),
    import("../slack/poster.ts"),
  ]);
  const summaries = { read: (row: DatasetRow) => summarizeDataset(services, row) };
  const onError = (error: unknown): void => warn((error as Error).message);
  const slack = await connectSlack(readSlackSettings(process.env));
  await drainOutbox({ ...services, summaries, onError }, slack, { datasetId: dataset.id });
}

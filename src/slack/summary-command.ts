import { TastetestError } from "../errors.ts";
import type { Language } from "../verdict/wording.ts";
import { type DatasetQuery, parseQuery } from "./dataset-query.ts";
import { privateNote, type SlackMessage } from "./message.ts";
import { patiently, postToUrl } from "./post-to-url.ts";
import type { SlashCommand } from "./request.ts";
import { summaryMessages, type TitledSummary } from "./summary-messages.ts";
import { chooseLanguage, slackWords } from "./words.ts";

// `/summary`, for every way in. Nothing here may import the store, which the Lambda's bundle does without.

/** What is left to do once the command is acknowledged. */
export interface SummaryJob {
  command: string;
  query: DatasetQuery;
  responseUrl: string;
  /** The setting, if there is one. */
  language?: Language;
}

/** Where summaries come from. A `TastetestError`'s message is shown, privately, to whoever asked. */
export type SummarySource = (query: DatasetQuery, language: Language) => Promise<TitledSummary>;

export interface JobOptions {
  source: SummarySource;
  /** Takes every fault but a mistaken name. */
  onError(error: unknown): void;
  /** Runs once the summary is in the channel. */
  onPosted?(found: TitledSummary, language: Language): Promise<void>;
  /** Ends the waits between tries. */
  signal?: AbortSignal;
}

/** Takes no time. Send `reply` as the acknowledgement, and only then run the job, if there is one. */
export function acceptSummaryCommand(
  command: SlashCommand,
  language: Language | undefined,
): { reply: SlackMessage; job?: SummaryJob } {
  const say = slackWords[chooseLanguage(language, command.text)];
  const query = parseQuery(command);
  if (!query) return { reply: privateNote(say.usage(command.command)) };
  const job = { command: command.command, query, responseUrl: command.response_url, language };
  return { reply: privateNote(say.counting), job };
}

/** Posts the summary to the channel, or the reason why not to the person who asked. It never rejects. */
export async function runSummaryJob(job: SummaryJob, { source, onError, onPosted, signal }: JobOptions): Promise<void> {
  const respond = (message: object): Promise<void> => patiently(() => postToUrl(job.responseUrl, message), signal);
  const askedIn = chooseLanguage(job.language, job.query.workspace, job.query.name);
  try {
    const found = await source(job.query, askedIn);
    const language = chooseLanguage(job.language, found.title, found.question);
    for (const message of summaryMessages(found, language)) await respond({ ...message, response_type: "in_channel" });
    await onPosted?.(found, language).catch(onError);
  } catch (error) {
    const say = slackWords[askedIn];
    const known = error instanceof TastetestError ? error : undefined;
    const isMistake = known?.code === "not_found";
    if (!isMistake) onError(error);
    const text = isMistake ? `${known.message}\n${say.usage(job.command)}` : say.failed(known?.message ?? say.ownFault);
    await respond(privateNote(text)).catch(onError);
  }
}

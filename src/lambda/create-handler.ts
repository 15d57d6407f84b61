import { once } from "node:events";
import { TastetestError } from "../errors.ts";
import { privateNote } from "../slack/message.ts";
import { parseRequest, type SlackRequest } from "../slack/request.ts";
import { createVerifier, type SignedRequest } from "../slack/signature.ts";
import { acceptSummaryCommand, runSummaryJob, type SummarySource } from "../slack/summary-command.ts";
import { chooseLanguage, languageSetting, slackWords } from "../slack/words.ts";
import type { Handler, HttpEvent, HttpResult, LambdaContext } from "./event.ts";
import { invokeSelf } from "./invoke-self.ts";
import { readSummary } from "./read-summary.ts";

/** Kept back from the function's time, to tell Slack that the counting did not finish. */
const TIME_TO_POST = 10_000;

/** Lambda freezes a function once it has replied, so one invocation acknowledges and a second one counts. */
export function createHandler(env: NodeJS.ProcessEnv, onError: (error: unknown) => void): Handler {
  const secret = env.SLACK_SIGNING_SECRET?.trim();
  if (!secret) return async () => textResult(404, "This is off until SLACK_SIGNING_SECRET is set.");
  const language = languageSetting(env);
  // Each remembers what it has met, and one instance may get both a request and its job.
  const [verifyRequest, verifyJob] = [createVerifier(secret), createVerifier(secret)];

  async function acknowledge(event: HttpEvent, context: LambdaContext): Promise<HttpResult> {
    const request = readRequest(event, verifyRequest);
    if (request.kind !== "command") return textResult(200, "");
    const { reply, job } = acceptSummaryCommand(request.command, language);
    try {
      const { headers, body, isBase64Encoded } = event;
      if (job) await invokeSelf(env, context, { tastetestJob: { headers, body, isBase64Encoded } });
      return jsonResult(reply);
    } catch (error) {
      onError(error);
      const say = slackWords[chooseLanguage(language, request.command.text)];
      return jsonResult(privateNote(say.failed(error instanceof TastetestError ? error.message : say.ownFault)));
    }
  }

  async function count(event: HttpEvent, context: LambdaContext): Promise<void> {
    const request = readRequest(event, verifyJob);
    const job = request.kind === "command" && acceptSummaryCommand(request.command, language).job;
    if (!job) return;
    const timeLeft = Math.floor(context.getRemainingTimeInMillis());
    const signal = AbortSignal.timeout(Math.max(timeLeft - TIME_TO_POST, timeLeft >> 1));
    const source: SummarySource = (query, asked) =>
      Promise.race([readSummary(env, query, asked, signal), tooSlow(signal)]);
    await runSummaryJob(job, { source, onError, signal: AbortSignal.timeout(timeLeft) });
  }

  return async (event, context) => {
    try {
      if (!("tastetestJob" in event)) return await acknowledge(event, context);
      await count(event.tastetestJob, context);
      return undefined;
    } catch (error) {
      if (!(error instanceof TastetestError)) throw error;
      if ("tastetestJob" in event) onError(error);
      return textResult(error.code === "unauthorized" ? 401 : 400, error.message);
    }
  };
}

function readRequest(
  { headers, body, isBase64Encoded }: HttpEvent,
  verify: (request: SignedRequest) => unknown,
): SlackRequest {
  const bytes = Buffer.from(body ?? "", isBase64Encoded ? "base64" : "utf8");
  // A REST API keeps the letter case that the sender used.
  const byName = new Map(Object.entries(headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]));
  verify({ body: bytes, header: (name) => byName.get(name) });
  return parseRequest(bytes);
}

async function tooSlow(signal: AbortSignal): Promise<never> {
  await once(signal, "abort");
  throw new TastetestError("unavailable", "Reading the votes took longer than the Lambda may run. Raise its timeout.");
}

function textResult(statusCode: number, body: string): HttpResult {
  return { statusCode, headers: { "content-type": "text/plain; charset=utf-8" }, body };
}

function jsonResult(message: object): HttpResult {
  return { statusCode: 200, headers: { "content-type": "application/json" }, body: JSON.stringify(message) };
}

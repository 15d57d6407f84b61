import { AwsClient } from "aws4fetch";
import { TastetestError } from "../errors.ts";
import type { JobEvent, LambdaContext } from "./event.ts";

/** Slack allows three seconds in all, a cold start included. */
const TIMEOUT = 2000;

/** Resolves once Lambda has queued the event. The keys are the function's own, which Lambda puts in its environment. */
export async function invokeSelf(
  env: NodeJS.ProcessEnv,
  { invokedFunctionArn }: LambdaContext,
  event: JobEvent,
): Promise<void> {
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_SESSION_TOKEN: sessionToken,
  } = env;
  if (!accessKeyId || !secretAccessKey)
    throw new TastetestError("unavailable", "The Lambda has no AWS keys to invoke itself with.");
  const [, partition, , region] = invokedFunctionArn.split(":");
  const endpoint =
    env.AWS_ENDPOINT_URL_LAMBDA ||
    env.AWS_ENDPOINT_URL ||
    `https://lambda.${region}.amazonaws.com${partition === "aws-cn" ? ".cn" : ""}`;
  const client = new AwsClient({ accessKeyId, secretAccessKey, sessionToken, region, service: "lambda", retries: 2 });
  const { status } = await client
    .fetch(new URL(`/2015-03-31/functions/${encodeURIComponent(invokedFunctionArn)}/invocations`, endpoint), {
      method: "POST",
      headers: { "content-type": "application/json", "x-amz-invocation-type": "Event" },
      body: JSON.stringify(event),
      signal: AbortSignal.timeout(TIMEOUT),
    })
    .catch((cause) => {
      throw new TastetestError("unavailable", "The Lambda could not reach AWS to invoke itself. Try again.", { cause });
    });
  if (status === 202) return;
  const advice = status === 403 ? "Its role needs lambda:InvokeFunction on the function." : "Try again.";
  throw new TastetestError("unavailable", `The Lambda could not invoke itself (${status}). ${advice}`);
}

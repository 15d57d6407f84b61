import type { Judge } from "../judge/judge.ts";
import { askJudge } from "./ask-judge.ts";
import { readRequest } from "./read-request.ts";
import { createRequestThread } from "./request-thread.ts";
import { VertexError } from "./vertex-error.ts";

/** A body this small is scored in less time than it takes to hand it over. A larger one could hold up raters. */
const SMALL_BODY = 16 * 1024;

const CHOICES = ["PAIRWISE_CHOICE_UNSPECIFIED", "BASELINE", "CANDIDATE", "TIE"];

interface Call {
  body: Uint8Array;
  integerEnums: boolean;
  /** Its signal aborts when the client leaves. */
  client: { readonly signal: AbortSignal };
}

/** Gives the JSON of an `EvaluateInstancesResponse`. */
export type Evaluator = (call: Call) => Promise<string>;

export function createEvaluator(judge: Judge | undefined): Evaluator {
  const readInThread = createRequestThread();
  return async ({ body, integerEnums, client }) => {
    const request = await (body.length <= SMALL_BODY ? readRequest(body) : readInThread(body, client.signal));
    switch (request.kind) {
      case "refused":
        throw new VertexError(request.refusal.status, request.refusal.message, request.refusal.field);
      case "scored":
        return request.json;
      case "question": {
        const result = await askJudge(judge, request.question, client.signal);
        const choice = integerEnums &&
          result.pairwiseChoice && { pairwiseChoice: CHOICES.indexOf(result.pairwiseChoice) };
        return JSON.stringify({ [`${request.name}Result`]: { ...result, ...choice } });
      }
      case "list": {
        const results = request.entries.map(async (entry) => {
          if ("score" in entry) return entry;
          const { customOutput, ...result } = await askJudge(judge, entry, client.signal);
          // This form's result has no field for raw replies.
          return customOutput ? { explanation: customOutput.rawOutputs.rawOutput.join("\n\n") } : result;
        });
        return JSON.stringify({ metricResults: await Promise.all(results) });
      }
    }
  };
}

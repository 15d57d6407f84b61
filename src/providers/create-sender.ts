import type {
  JSONSchema7,
  LanguageModelV3,
  LanguageModelV3CallOptions,
  LanguageModelV3GenerateResult,
} from "@ai-sdk/provider";
import { estimateTokenCount } from "tokenx";
import { grouped } from "../count.ts";
import type { Attempt, Charge, Outcome, Sender } from "./attempt.ts";
import type { Reply, ReplyStore, SdkModel } from "./caller.ts";
import { estimateInputTokens } from "./count-tokens.ts";
import { type Endpoint, findKey } from "./endpoint.ts";
import { createHttpClient } from "./http-client.ts";
import { findPricing, type Pricing } from "./prices.ts";
import { type Environment, PROVIDERS } from "./providers.ts";
import { readFault, wasSent } from "./read-fault.ts";
import { keepReply } from "./reply-cache.ts";
import { mayBeTruncated } from "./truncation.ts";

export interface SenderOptions {
  endpoint: Endpoint;
  /** In place of the provider's adapter. */
  model?: SdkModel;
  env: Environment;
  replies?: ReplyStore;
}

/** Sends from this process. A worker runs the same. */
export async function createSender({ endpoint, model: given, env, replies }: SenderOptions): Promise<Sender> {
  const { id, address: baseURL, provider, local } = endpoint;
  const http = createHttpClient(local);
  const apiKey = given ? undefined : findKey(endpoint, env);
  const model =
    (given as LanguageModelV3 | undefined) ??
    (await PROVIDERS[provider]!.load({ id, baseURL, apiKey, env, fetch: http.fetch }));
  const listedPricing = await findPricing(endpoint);
  const underWay = new Set<AbortController>();

  async function ask(attempt: Attempt): Promise<Outcome> {
    const pricing = attempt.price ? await findPricing(endpoint, attempt.price) : listedPricing;
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), attempt.timeoutSeconds * 1000);
    const started = performance.now();
    underWay.add(stop);
    try {
      const result = await model.doGenerate({ ...callOptions(attempt, endpoint), abortSignal: stop.signal });
      return readResult(result, attempt, endpoint, pricing, Math.round(performance.now() - started));
    } catch (error) {
      if (stop.signal.aborted) return { kind: "lost", reason: `no reply came within ${attempt.timeoutSeconds} s` };
      return readFault(error, attempt, endpoint, apiKey);
    } finally {
      clearTimeout(timer);
      underWay.delete(stop);
    }
  }

  return {
    async send(attempt) {
      const outcome = await ask(attempt);
      if (outcome.kind === "replied") await keepReply(replies, attempt, outcome.reply);
      return outcome;
    },
    async close() {
      for (const stop of underWay) stop.abort();
      await http.close();
    },
  };
}

function callOptions(attempt: Attempt, { address }: Endpoint): LanguageModelV3CallOptions {
  const { messages, settings, schema, tools, without } = attempt;
  const newerLimit = without.includes("max_tokens") ? settings.maxOutputTokens : undefined;
  return {
    prompt: messages.map(({ role, text }) =>
      role === "system" ? { role, content: text } : { role, content: [{ type: "text", text }] },
    ),
    temperature: wasSent("temperature", attempt) ? settings.temperature : undefined,
    topP: wasSent("top_p", attempt) ? settings.topP : undefined,
    seed: wasSent("seed", attempt) ? settings.seed : undefined,
    maxOutputTokens: wasSent("max_tokens", attempt) ? settings.maxOutputTokens : undefined,
    responseFormat: wasSent("schema", attempt) ? { type: "json", schema: schema as JSONSchema7 } : undefined,
    tools: tools?.map(({ name, description, parameters }) => ({
      type: "function",
      name,
      description,
      inputSchema: parameters as JSONSchema7,
    })),
    providerOptions: newerLimit
      ? { openai: { maxCompletionTokens: newerLimit }, compatible: { max_completion_tokens: newerLimit } }
      : // OpenAI would otherwise keep every prompt and reply on its dashboard.
        address
        ? undefined
        : { openai: { store: false } },
  };
}

function readResult(
  { content, finishReason, usage, warnings }: LanguageModelV3GenerateResult,
  attempt: Attempt,
  endpoint: Endpoint,
  pricing: Pricing | undefined,
  milliseconds: number,
): Outcome {
  const textOf = (type: "text" | "reasoning"): string =>
    content.map((part) => (part.type === type ? part.text : "")).join("");
  const text = textOf("text");
  const reasoning = textOf("reasoning");
  // A server that reports no usage must not slip under a cap on cost.
  const inputTokens = usage.inputTokens.total || estimateInputTokens(attempt);
  const outputTokens = usage.outputTokens.total || estimateTokenCount(reasoning + text);
  const cost = pricing?.({ inputTokens, outputTokens, cacheReadTokens: usage.inputTokens.cacheRead }) ?? null;
  const charge: Charge = { inputTokens, outputTokens, cost };

  if (attempt.isProbe) return { kind: "counted", charge };
  const cutOff = finishReason.unified === "length";
  if (cutOff && !(attempt.keepCutOff && text.trim())) {
    return { kind: "cut_off", reason: `the reply was cut off after ${grouped(outputTokens)} tokens`, charge };
  }
  if (finishReason.unified === "content-filter") {
    return { kind: "refused", reason: "the provider's content filter stopped the reply", charge };
  }
  if (finishReason.unified === "error") return { kind: "broken", reason: "the model stopped with an error", charge };

  const unsupported = warnings.flatMap((warning) =>
    warning.type === "unsupported" && /^(temperature|topP|seed|tools)$/.test(warning.feature)
      ? warning.feature.replace("topP", "top_p")
      : [],
  );
  const turnedDown = attempt.without.filter(
    (name) => name !== "max_tokens" && wasSent(name, { ...attempt, without: [] }),
  );
  const dropped = [...turnedDown, ...unsupported];
  const reply: Reply = {
    status: "replied",
    text,
    ...(reasoning && { reasoning }),
    toolCalls: content.flatMap((part) =>
      part.type === "tool-call" ? { name: part.toolName, arguments: part.input } : [],
    ),
    ...(cutOff && { cutOff }),
    ...(dropped.length > 0 && { dropped }),
    usage: { calls: 1, ...charge },
    milliseconds,
    cached: false,
  };
  // The providers' own services refuse a prompt that is too long.
  const isDoubted = endpoint.address !== undefined && mayBeTruncated(attempt, usage.inputTokens.total ?? 0);
  return { kind: isDoubted ? "doubted" : "replied", reply, charge };
}

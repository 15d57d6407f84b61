import { TastetestError } from "../errors.ts";
import type { Sender } from "./attempt.ts";
import { type Budget, type Caps, createBudget } from "./budget.ts";
import type { Caller, CallRequest, CallResult, CallTotals, Reply, ReplyStore, SdkModel } from "./caller.ts";
import { estimateInputTokens, estimateReasoningTokens } from "./count-tokens.ts";
import { createDrawer } from "./create-drawer.ts";
import { type Endpoint, findEndpoint, findKey } from "./endpoint.ts";
import { createPacer, type Limits } from "./pacer.ts";
import { findPricing, type Price } from "./prices.ts";
import type { Environment } from "./providers.ts";
import { createShelfFinder, takeReply } from "./reply-cache.ts";

export interface CallOptions extends Caps, Limits {
  baseUrl?: string;
  /** In place of the listed price, or for a model that has none. */
  price?: Price;
  /** How long to wait for one reply. 600 by default. */
  timeoutSeconds?: number;
  /** Without it, no reply outlives the run. */
  replies?: ReplyStore;
  /** False draws every reply afresh, and stores it in place of the old one. */
  cache?: boolean;
}

export interface CallerOptions extends CallOptions {
  /** In place of `maxCost` and `maxCalls`, where several callers share them. */
  budget?: Budget;
  /** Where keys are read. The process's own by default. */
  env?: Environment;
  /** For `recall` and `estimate` alone, which need no key. */
  dryRun?: boolean;
  /** Sends the calls some other way than from this process, and keeps to `rpm` there. */
  openSender?(endpoint: Endpoint): Promise<Sender>;
  /** The first wait before another try. */
  backoffMs?: number;
}

const QUEUE_LEAD_MS = 2000;

/** `model` is `PROVIDER:MODEL`, or any language model of the AI SDK. */
export async function openCaller(model: string | SdkModel, options: CallerOptions = {}): Promise<Caller> {
  const {
    env = process.env,
    replies,
    price,
    budget = createBudget(options),
    timeoutSeconds = 600,
    backoffMs = 500,
  } = options;
  checkNumbers(options);
  const endpoint = findEndpoint(model, options.baseUrl, env);
  const pricing = await findPricing(endpoint, price);
  if (budget.maxCost !== undefined && !pricing) {
    throw new TastetestError(
      "bad_input",
      `The price of ${endpoint.spec} is not known, so a cap on cost cannot be kept. Use --max-calls, or give --price.`,
    );
  }
  const sdkModel = typeof model === "string" ? undefined : model;
  if (!sdkModel && !options.dryRun && !options.openSender) findKey(endpoint, env);

  // A run that finds every reply stored loads no adapter, and connects to nothing.
  let opened: Promise<Sender> | undefined;
  const openSender = async (): Promise<Sender> =>
    options.openSender?.(endpoint) ??
    (await import("./create-sender.ts")).createSender({ endpoint, model: sdkModel, env, replies });
  const sender: Sender = {
    async send(attempt) {
      opened ??= openSender();
      return (await opened).send(attempt);
    },
    close: async () => (await opened?.catch(() => undefined))?.close(),
  };

  const totals: CallTotals = {
    calls: 0,
    inputTokens: 0,
    outputTokens: 0,
    cost: pricing ? 0 : null,
    cached: 0,
    failed: 0,
  };
  const pacer = createPacer(options, endpoint.local, options.openSender ? QUEUE_LEAD_MS : 0);
  const drawer = createDrawer({
    endpoint,
    sender,
    replies,
    pacer,
    budget,
    pricing,
    price,
    timeoutSeconds,
    backoffMs,
    usage: totals,
  });
  const findShelf = createShelfFinder(endpoint, options.cache === false ? undefined : replies);
  const underWay = new Map<string, Promise<CallResult>>();
  const dropped = new Set<string>();

  function counted(result: CallResult): CallResult {
    if (result.status === "failed") totals.failed++;
    else if (result.cached) totals.cached++;
    if (result.status === "replied") for (const name of result.dropped ?? []) dropped.add(name);
    return result;
  }

  async function call(request: CallRequest, signal?: AbortSignal): Promise<CallResult> {
    const shelf = findShelf(request);
    const samples = await shelf.samples;
    const stored = takeReply(samples, request);
    if (stored) return counted(stored);
    if (options.dryRun) throw new Error("A dry run tried to call a model.");

    // The same request twice at once is paid for once, and both get what a rerun will find.
    const key = `${shelf.request}:${request.sample}`;
    for (let twin = underWay.get(key); twin; twin = underWay.get(key)) {
      const result = await twin.catch(() => undefined);
      if (result) return counted(result.status === "replied" ? { ...result, cached: true } : result);
    }
    const drawing = drawer.draw(request, shelf.request, signal).finally(() => underWay.delete(key));
    underWay.set(key, drawing);
    const result = await drawing;
    if (result.status === "replied") samples.set(request.sample, JSON.stringify(result));
    return counted(result);
  }

  return {
    model: endpoint,
    call,
    recall: (requests) =>
      Promise.all(
        requests.map(
          async (request): Promise<Reply | undefined> => takeReply(await findShelf(request).samples, request),
        ),
      ),
    estimate(request, calls, answerTokens) {
      const outputTokens = answerTokens + estimateReasoningTokens(endpoint.id, request.settings?.maxOutputTokens);
      const inputTokens = estimateInputTokens(request);
      const cost = pricing ? calls * pricing({ inputTokens, outputTokens }) : null;
      return { calls, inputTokens: calls * inputTokens, outputTokens: calls * outputTokens, cost };
    },
    concurrency: pacer.concurrency,
    totals: () => ({ ...totals }),
    warnings: () =>
      [...dropped]
        .filter((name) => name !== "schema")
        .map((name) => `${endpoint.spec} does not take ${name}, so it was called without.`),
    async close() {
      drawer.close();
      await sender.close();
    },
  };
}

/** A cap or a price that is not a number, as from an unset variable, must not mean that there is none. */
function checkNumbers({ maxCost, maxCalls, concurrency, rpm, timeoutSeconds, price }: CallOptions): void {
  const check = (values: Record<string, number | undefined>, fits: (value: number) => boolean, rule: string): void => {
    for (const [name, value] of Object.entries(values)) {
      if (value === undefined || (Number.isFinite(value) && fits(value))) continue;
      throw new TastetestError("bad_input", `${name} must be a number, ${rule}.`);
    }
  };
  check({ maxCost, maxCalls }, (value) => value >= 0, "0 or more");
  if (price !== undefined && ![price?.input, price?.output].every((value) => Number.isFinite(value) && value >= 0)) {
    throw new TastetestError("bad_input", "price must be { input, output }, in dollars for a million tokens.");
  }
  check({ concurrency, rpm, timeoutSeconds }, (value) => value > 0, "above 0");
}

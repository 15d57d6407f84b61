/** One model, with its limits, its budget and its stored replies. Every call to a model goes through one of these. */
export interface Caller {
  model: ModelName;
  /**
   * The stored reply to this request, or else a new one, stored before it is given. Trouble with one call comes back
   * as `failed`. Trouble that every call would meet, such as a wrong key, is thrown, here and for every call after it.
   */
  call(request: CallRequest, signal?: AbortSignal): Promise<CallResult>;
  /** The stored reply to each request, where there is one. It makes no call. */
  recall(requests: readonly CallRequest[]): Promise<(Reply | undefined)[]>;
  /** What this many calls like this request would come to. */
  estimate(request: CallRequest, calls: number, outputTokens: number): Usage;
  /** How many calls may be under way at this moment. */
  concurrency(): number;
  totals(): CallTotals;
}

export interface ModelName {
  /** As it was written: `PROVIDER:MODEL`. */
  spec: string;
  provider: string;
  id: string;
  /** Whether it is served from this machine. */
  local: boolean;
}

export interface CallRequest {
  messages: { role: "system" | "user" | "assistant"; text: string }[];
  /** Requests that differ only in this are separate draws. */
  sample: number;
  /** The JSON Schema of the reply, enforced where the server can. The messages must ask for the same in words. */
  schema?: Record<string, unknown>;
  settings?: { temperature?: number; topP?: number; maxOutputTokens?: number; seed?: number };
  tools?: { name: string; description?: string; parameters: Record<string, unknown> }[];
  /** Says what is wrong with a reply's text, if anything. Such a reply is asked for again, and never served from the store. */
  findFault?(text: string): string | undefined;
}

export type CallResult = Reply | CallFailure;

export interface Reply {
  status: "replied";
  /** As the model wrote it. */
  text: string;
  /** Where the server gave it apart from the text. */
  reasoning?: string;
  toolCalls: { name: string; arguments: unknown }[];
  /** What it took when it was drawn. */
  usage: Usage;
  milliseconds: number;
  /** Whether it came from the store, at no cost to this run. */
  cached: boolean;
}

export interface CallFailure {
  status: "failed";
  /** `overloaded` may pass by itself. `capped` means that the call was not made, as it would have gone over a cap. */
  kind: "overloaded" | "capped" | "cut_off" | "too_long" | "unusable" | "refused";
  /** For people. It holds no key and no prompt. */
  reason: string;
  /** The replies that `findFault` turned down. */
  rejected?: string[];
}

export interface Usage {
  calls: number;
  inputTokens: number;
  outputTokens: number;
  /** In US dollars; null where the model's price is unknown. */
  cost: number | null;
}

/** What this run has paid for, and what it got without paying. */
export interface CallTotals extends Usage {
  cached: number;
  failed: number;
}

/** One model, with its limits, its budget and its stored replies. Every call to a model goes through one of these. */
export interface Caller {
  model: ModelName;
  /**
   * The stored reply to this request, or else a new one, stored before it is given. Trouble with one call comes back
   * as `failed`. Trouble that every call would meet, such as a wrong key, is thrown, here and for the calls after it.
   * The signal stops a call that is still waiting; one that is already being paid for runs on and is stored.
   */
  call(request: CallRequest, signal?: AbortSignal): Promise<CallResult>;
  /** The stored reply to each request, where there is one. It makes no call. */
  recall(requests: readonly CallRequest[]): Promise<(Reply | undefined)[]>;
  /** What this many calls like this request would come to. */
  estimate(request: CallRequest, calls: number, outputTokens: number): Usage;
  /** How many calls may be under way at this moment. */
  concurrency(): number;
  totals(): CallTotals;
  /** What the user should know of the calls so far, such as a setting that the model would not take. */
  warnings(): string[];
  /** Gives up the calls still under way, and lets go of every connection. */
  close(): Promise<void>;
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
  /** Samples of one prompt are looked up together if they share this array, which must then stay as it is. */
  messages: { role: "system" | "user" | "assistant"; text: string }[];
  /** Requests that differ only in this are separate draws. */
  sample: number;
  /** The JSON Schema of the reply, enforced where the server can. The messages must ask for the same in words. */
  schema?: Record<string, unknown>;
  settings?: { temperature?: number; topP?: number; maxOutputTokens?: number; seed?: number };
  tools?: { name: string; description?: string; parameters: Record<string, unknown> }[];
  /** Whether a reply that reaches `maxOutputTokens` stands. Otherwise it is asked for once more, with more room. */
  keepCutOff?: boolean;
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
  /** The arguments are JSON text, as the model wrote it. */
  toolCalls: { name: string; arguments: string }[];
  cutOff?: boolean;
  /** The settings that the model would not take, and that this reply was drawn without. */
  dropped?: string[];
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
  /** Requests sent, whether or not they were answered. */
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

/** Where replies are kept. `request` is a hash of the endpoint, the model, the parameters and the whole prompt. */
export interface ReplyStore {
  /** Every sample of these requests. */
  read(requests: readonly string[]): Promise<StoredReply[]>;
  /** Replaces any reply to the same request and sample. */
  save(reply: StoredReply): Promise<void>;
}

export interface StoredReply {
  request: string;
  sample: number;
  /** A `Reply`, as JSON. */
  content: string;
}

/** A model made by any provider of the AI SDK, version 6. */
export interface SdkModel {
  readonly specificationVersion: "v3";
  readonly provider: string;
  readonly modelId: string;
  doGenerate(options: never): PromiseLike<unknown>;
}

import type { CallFailure, CallRequest, Reply } from "./caller.ts";
import type { Price } from "./prices.ts";

/** One request to a server, as plain data: it is sent from this process, or queued for a worker. */
export interface Attempt extends Pick<CallRequest, "messages" | "sample" | "schema" | "tools" | "keepCutOff"> {
  /** The hash that the reply is stored under. */
  request: string;
  settings: NonNullable<CallRequest["settings"]>;
  /** What the server has turned down before, and is not sent again. */
  without: Parameter[];
  price?: Price;
  timeoutSeconds: number;
  /** The least share of the prompt's estimated tokens that the server may report without being doubted. */
  trustedShare: number;
  /** Sent only to see how many tokens the server counts in it. */
  isProbe?: boolean;
}

/** Without `max_tokens`, the same limit goes by its newer name, `max_completion_tokens`. */
export type Parameter = "temperature" | "top_p" | "seed" | "max_tokens" | "schema";

/** `charge` is what the attempt cost: nothing where it is absent. */
export type Outcome = { charge?: Charge } & (
  | { kind: "replied"; reply: Reply }
  /** A reply to a prompt that the server may have read only part of. It is not stored yet. */
  | { kind: "doubted"; reply: Reply }
  /** What a probe gets in place of a reply. */
  | { kind: "counted" }
  | { kind: CallFailure["kind"] & ("cut_off" | "too_long" | "refused"); reason: string }
  /** A request that the server would not take. It may take it without `parameter`. */
  | { kind: "rejected"; reason: string; parameter?: Parameter }
  /** `limited` is a rate limit, `busy` a server in trouble, `broken` an error that may be this request's alone. */
  | { kind: "limited" | "busy" | "broken" | "unreachable"; reason: string; retryAfter?: number }
  /** Sent, and perhaps billed, but never answered. */
  | { kind: "lost"; reason: string }
  /** Every other call would fail alike. */
  | { kind: "fatal"; code: "bad_input" | "unavailable"; reason: string }
);

export interface Charge {
  inputTokens: number;
  outputTokens: number;
  cost: number | null;
}

export interface Sender {
  /** Makes the attempt, and stores a reply before giving it. */
  send(attempt: Attempt): Promise<Outcome>;
  close(): Promise<void>;
}

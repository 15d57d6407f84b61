import type { Json } from "./columns.ts";

export interface ReplySchema {
  /** Models' replies, under a hash of what was asked. They belong to no dataset: any run that asks the same gets them. */
  replies: { request: string; sample: number; content: Json };
  /** When the workers may next call each model, in microseconds since 1970. */
  paces: { endpoint: string; nextStart: number };
}

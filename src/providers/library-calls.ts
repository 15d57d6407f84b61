// What the library's `evaluate` and `generate` do where a command would ask, or go by its home folder.
import { findHome } from "../files/home.ts";
import { openReplyStore } from "../store/open-reply-store.ts";
import { type Bill, type Consent, isLarge, largeBillError } from "./bill.ts";
import type { ReplyStore, SdkModel } from "./caller.ts";
import type { CallOptions } from "./open-caller.ts";

export interface LibraryCallOptions extends Omit<CallOptions, "replies">, Consent {
  /**
   * Where replies are kept, or `false` for nowhere. By default in the command's home folder, but nowhere with a model
   * of the AI SDK, whose server and settings cannot be told from another's of the same name.
   */
  replies?: ReplyStore | false;
}

export async function withReplies<Result>(
  { replies }: LibraryCallOptions,
  models: readonly (string | SdkModel)[],
  job: (replies: ReplyStore | undefined) => Promise<Result>,
): Promise<Result> {
  if (replies !== undefined || models.some((model) => typeof model !== "string")) return job(replies || undefined);
  const opened = await openReplyStore(findHome(process.env));
  return job(opened).finally(() => opened.close());
}

export function refuseLargeBill(bills: readonly Bill[]): void {
  if (isLarge(bills)) throw largeBillError(bills, "Pass `yes: true`, or a cap: `maxCost` or `maxCalls`.");
}

import { estimateTokenCount } from "tokenx";
import type { CallRequest } from "./caller.ts";

type Prompt = Pick<CallRequest, "messages" | "tools" | "schema">;

/** What a chat template adds around each message. */
const TOKENS_PER_MESSAGE = 4;
/** Room for the instructions that a provider adds when it is given tools or a schema. */
const HIDDEN_TOKENS = 600;

/** Usually within a tenth of the real count. */
export function estimateInputTokens({ messages, tools }: Prompt): number {
  const toolTokens = tools ? estimateTokenCount(JSON.stringify(tools)) : 0;
  return messages.reduce((sum, { text }) => sum + estimateTokenCount(text) + TOKENS_PER_MESSAGE, toolTokens);
}

/** No tokenizer makes more than one token of a byte. */
export function mostInputTokens({ messages, tools, schema }: Prompt): number {
  const extra = tools || schema ? Buffer.byteLength(JSON.stringify([tools, schema])) + HIDDEN_TOKENS : 0;
  return messages.reduce((sum, { text }) => sum + Buffer.byteLength(text) + 2 * TOKENS_PER_MESSAGE, extra);
}

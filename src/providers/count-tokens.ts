import { estimateTokenCount } from "tokenx";
import type { CallRequest } from "./caller.ts";

type Prompt = Pick<CallRequest, "messages" | "tools" | "schema">;

/** What a chat template adds around each message. */
const TOKENS_PER_MESSAGE = 4;
/** Room for the instructions that a provider adds when it is given tools or a schema. */
const HIDDEN_TOKENS = 600;
/** Roughly the smallest context window that servers come with. */
const SMALLEST_WINDOW = 2000;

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

/**
 * Whether a server read only part of a prompt, as Ollama does past its context window, without a word. Tokenizers
 * differ, so it takes a count far too low, or clearly too low and right at a usual size of window.
 */
export function wasTruncated({ messages }: Prompt, reported: number): boolean {
  const length = messages.reduce((sum, { text }) => sum + text.length, 0);
  if (reported < SMALLEST_WINDOW / 4 || reported > length) return false;
  const share = reported / estimateInputTokens({ messages });
  if (reported < SMALLEST_WINDOW) return share < 0.15;
  const isWindow = Math.abs(reported - 2 ** Math.round(Math.log2(reported))) <= 4;
  return share < (isWindow ? 0.7 : 0.35);
}

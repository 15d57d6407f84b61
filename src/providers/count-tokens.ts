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

const REASONS_UNASKED =
  /\b(o[1-9]\b|gpt-([5-9]|oss)(?!.*chat)|gemini-(2\.5|[3-9])(?!.*lite)|deepseek\W(r1|reasoner)|qwen3|qwq|grok-[4-9]|thinking)/i;
const USUAL_REASONING = 1000;

/** Reasoning is billed as output, and is most of what such a model's call costs. */
export function estimateReasoningTokens(model: string, most: number = USUAL_REASONING): number {
  return REASONS_UNASKED.test(model) ? Math.min(most, USUAL_REASONING) : 0;
}

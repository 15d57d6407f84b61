import { expect, test } from "vitest";
import { estimateReasoningTokens } from "./count-tokens.ts";

test.each([
  ["gpt-5-mini", 1000],
  ["o4-mini", 1000],
  ["gemini-2.5-flash", 1000],
  ["us.deepseek.r1-v1:0", 1000],
  ["gpt-4o", 0],
  ["gpt-5-chat-latest", 0],
  ["gemini-2.5-flash-lite", 0],
  ["claude-haiku-4-5", 0],
])("the estimate for %s allows %i tokens of reasoning", (model, tokens) => {
  expect(estimateReasoningTokens(model)).toBe(tokens);
});

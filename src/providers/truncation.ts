import type { Attempt } from "./attempt.ts";
import { estimateInputTokens, mostInputTokens } from "./count-tokens.ts";

// Past its context window, Ollama drops earlier turns, then all but half a window of the rest, and answers without a
// word. Tokenizers differ too much for a low count to prove that. A count that stays put when the prompt grows does.

/** Of the estimate. A count below it is doubted, until the server has shown that it counts so. */
export const USUAL_TRUSTED_SHARE = 0.6;
/** No server comes with a window that cuts a prompt to less. */
const SMALLEST_CUT = 1000;
/** A lower count is a placeholder. */
const LEAST_REAL_COUNT = 32;
const PADDING = " 1 2 3 4 5 6 7 8";
/** The least that every provider allows. */
const PROBE_TOKENS = 16;

export function shareRead(attempt: Attempt, reported: number): number {
  return reported / estimateInputTokens({ messages: attempt.messages });
}

/** Whether the count of the prompt's tokens is low, or right at a size that windows and half windows come in. */
export function mayBeTruncated(attempt: Attempt, reported: number): boolean {
  const most = mostInputTokens({ messages: attempt.messages });
  if (reported < LEAST_REAL_COUNT || most <= Math.max(reported, 2 * SMALLEST_CUT)) return false;
  const isRound = (reported + 1) % 1024 <= 5 || reported % 1000 <= 3;
  return (isRound && reported >= SMALLEST_CUT) || shareRead(attempt, reported) < attempt.trustedShare;
}

/** The same request, a little longer in the turn that would be dropped first, for its count alone. */
export function probeOf(attempt: Attempt): Attempt {
  const first = attempt.messages.findIndex(({ role }) => role !== "system");
  return {
    ...attempt,
    request: `${attempt.request}-probe`,
    isProbe: true,
    messages: attempt.messages.map(({ role, text }, at) => ({ role, text: at === first ? text + PADDING : text })),
    settings: { ...attempt.settings, maxOutputTokens: PROBE_TOKENS },
  };
}

import type { Judge } from "../judge/judge.ts";
import type { Question } from "./question.ts";
import { unimplemented } from "./vertex-error.ts";

interface JudgedResult {
  score?: number;
  pairwiseChoice?: "BASELINE" | "CANDIDATE" | "TIE";
  explanation?: string;
  confidence?: number;
  customOutput?: { rawOutputs: { rawOutput: string[] } };
}

export async function askJudge(
  _judge: Judge | undefined,
  _question: Question,
  _signal: AbortSignal,
): Promise<JudgedResult> {
  throw unimplemented("", "have judged metrics in this API");
}

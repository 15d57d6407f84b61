import { z } from "zod";
import { grouped } from "../count.ts";
import { MOST_PROMPT_CHARACTERS, MOST_SAMPLES } from "./limits.ts";
import { ignored, integer, message } from "./proto-json.ts";
import { invalid } from "./vertex-error.ts";

/** What a request asks of the judge. Plain data, so that it can come from another thread. */
export type Question = RubricQuestion | TemplateQuestion;

interface Sampling {
  /** Drawn in full. Without it the judge samples as it was started to. */
  samples?: number;
  /** Whether a pair is also shown the other way round. */
  flip: boolean;
}

export interface RubricQuestion extends Sampling {
  kind: "rubric";
  /** The name in the catalogue. */
  metric: string;
  answer: string;
  baseline?: string;
  prompt?: string;
  context?: string;
  reference?: string;
}

export interface TemplateQuestion extends Sampling {
  kind: "template";
  system?: string;
  prompt: string;
  /** Whether the replies are wanted as the judge writes them, with no format asked of it. */
  raw: boolean;
  pair?: {
    /** Otherwise the baseline is, as in Google's templates. */
    candidateIsA?: boolean;
    /** Follows a prompt that does not say which answer is A. */
    key?: string;
    /** The prompt with the two answers in each other's places, if they could be told from the other variables. */
    flipped?: string;
  };
}

/** The judge and its settings are the server's, so `autoraterModel` cannot send a text anywhere else. */
export const autoraterConfig = message({
  samplingCount: integer(1, MOST_SAMPLES).optional(),
  flipEnabled: z.boolean().optional(),
  autoraterModel: ignored,
  generationConfig: ignored,
});

export type AutoraterConfig = z.output<typeof autoraterConfig>;

export function samplingOf({ samplingCount, flipEnabled = true }: AutoraterConfig = {}): Sampling {
  return { samples: samplingCount, flip: flipEnabled };
}

export function checkLength(characters: number, field: string): void {
  if (characters <= MOST_PROMPT_CHARACTERS) return;
  const limit = grouped(MOST_PROMPT_CHARACTERS);
  throw invalid(field, `The text for the judge is over the limit of ${limit} characters.`);
}

// How a blind test is laid out in Argilla. The ranking and the answers are named as in the datasets whose
// `metadata.models` lists the models in the clear, so that one reader serves both.

export const RANKING = "response_ranking";
export const UNACCEPTABLE = "unacceptable";
export const NOTE = "note";

/** What a record shows of the item, and of each answer, in the order shown. */
export const ITEM_PARTS = ["history", "context", "prompt"] as const;
export const ANSWER_PARTS = ["history", "context", "answer"] as const;

/** Such as `answer-1`, for the place 0. */
export function fieldName(part: (typeof ANSWER_PARTS)[number], place: number): string {
  return `${part}-${place + 1}`;
}

/** Sealed in a dataset's `metadata.tastetest`. */
export interface SealedSettings {
  models: string[];
  points?: number[];
}

export const SETTINGS_LABEL = "settings";

/** Sealed in a record's `metadata.tastetest`, under its `external_id`. It is all that a tally needs. */
export interface Mapping {
  id: string;
  row: number;
  group?: string;
  tag?: string;
  /** In the order shown. */
  models: string[];
}

export interface ArgillaDataset {
  id: string;
  name: string;
  workspace_id: string;
  status: "draft" | "ready";
  guidelines?: string | null;
  distribution?: { min_submitted: number };
  metadata?: { tastetest?: string } | null;
}

export interface ArgillaQuestion {
  id: string;
  name: string;
  title: string;
}

export interface ArgillaRecord {
  id: string;
  external_id?: string | null;
  fields: Record<string, unknown>;
  metadata?: { tastetest?: string; models?: Record<string, string> } | null;
  responses?: ArgillaResponse[] | null;
}

export interface ArgillaResponse {
  status: "submitted" | "draft" | "discarded";
  /** Argilla 1 keeps a deleted user's responses, with no id. */
  user_id?: string | null;
  /** In UTC, with no zone written. */
  updated_at: string;
  values?: {
    [RANKING]?: { value: { value: string; rank?: number | null }[] };
    [UNACCEPTABLE]?: { value: string[] | null };
    [NOTE]?: { value: string | null };
  } | null;
}

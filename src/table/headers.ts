import type { Role } from "./table.ts";

export const ROLES: readonly Role[] = [
  "id",
  "prompt",
  "history",
  "context",
  "reference",
  "tag",
  "group",
  "ignore",
  "model",
  "answer",
];

/** `names` is long form's column of model names. `index` is the row number that pandas adds. */
export type HeaderKind = Exclude<Role, "model"> | "names" | "baseline" | "index";

const HEADERS: Record<HeaderKind, string[]> = {
  id: ["id", "no", "no.", "番号", "question_id", "custom_id"],
  prompt: ["question", "prompt", "instruction", "input", "user_input", "質問", "お題"],
  history: ["history", "messages"],
  context: ["context", "contexts", "retrieved_contexts"],
  reference: [
    "reference",
    "references",
    "expected",
    "ground_truth",
    "target",
    "reference_trajectory",
    "正解",
    "期待される回答",
  ],
  tag: ["tag", "category"],
  group: ["group", "conversation_id"],
  ignore: ["note", "notes", "comment", "comments", "remarks", "memo", "備考", "メモ"],
  answer: ["prediction", "response", "answer", "output", "predicted_trajectory"],
  names: ["model", "generator"],
  baseline: ["baseline_prediction", "baseline_model_response"],
  index: ["__index_level_0__"],
};

const KINDS = new Map(
  Object.entries(HEADERS).flatMap(([kind, headers]) => headers.map((header) => [header, kind as HeaderKind])),
);

/** What headers are compared by: letter case, full-width forms and outer spaces make no difference. */
export function headerKey(header: string): string {
  return header.normalize("NFKC").trim().toLowerCase();
}

export function isFurtherReference(header: string): boolean {
  return /^reference_\d+$/.test(headerKey(header));
}

export function headerKind(header: string): HeaderKind | undefined {
  const key = headerKey(header);
  if (/^unnamed: 0(\.\d+)*$/.test(key)) return "index";
  return isFurtherReference(key) ? "reference" : KINDS.get(key);
}

export function isKnownHeader(header: string): boolean {
  return headerKind(header) !== undefined;
}

/** Empty, or the name that pandas makes up for an empty header. */
export function isUnnamed(header: string): boolean {
  return header === "" || /^Unnamed: \d+$/.test(header);
}

/** Splits a header such as `gpt:status`. The list is closed because model names hold colons too: `llama3:8b`. */
export function modelDetail(header: string): { modelKey: string; detail: string } | undefined {
  const match = /^(.+):(status|context|history|error|latency|tokens|cost)$/s.exec(headerKey(header));
  return match ? { modelKey: match[1]!, detail: match[2]! } : undefined;
}

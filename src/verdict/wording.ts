import type { Notice, Summary } from "./summary.ts";

export type Language = "en" | "ja";

export function describeVerdict(summary: Summary, _language: Language): string {
  return summary.verdict.sentence;
}
export function describeNotice(notice: Notice, _language: Language): string {
  return notice.kind;
}
export function describePanel(_summary: Summary, _language: Language): string | null {
  return null;
}

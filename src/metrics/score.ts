/** What a metric makes of one answer. A failure is never a number. */
export type Score =
  { status: "scored"; score: number; reason?: string } | { status: "skipped" | "failed"; reason: string };

export type JudgementSchema = Record<never, never>;

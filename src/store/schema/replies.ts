export type ReplySchema = Record<never, never>;

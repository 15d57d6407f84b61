export type SlackSchema = Record<never, never>;

export type ImageSchema = Record<never, never>;

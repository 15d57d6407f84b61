export type ArgillaSchema = Record<never, never>;

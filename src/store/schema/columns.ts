/** Text that holds JSON. */
export type Json = string;
/** 0 or 1, as SQLite has no booleans. */
export type Flag = number;
/** Milliseconds since 1970. */
export type Time = number;

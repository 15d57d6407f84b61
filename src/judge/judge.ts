import type { Caller } from "../providers/caller.ts";

export interface Judge {
  caller: Caller;
}

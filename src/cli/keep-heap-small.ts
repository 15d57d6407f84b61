import { setFlagsFromString } from "node:v8";

/**
 * For a process that reads a table and then serves it for days on someone's laptop. Left to itself, V8 sizes its heap
 * for the burst of the import, and lets garbage pile up to four times what is in use.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=40");
  // The young generation stays as small as it starts, which is too small to be worth sharing out among threads.
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--no-parallel-scavenge");
  // A thread is only started for a large job, so it starts with a large one.
  setFlagsFromString("--min-semi-space-size=16");
}

import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

// For a process that reads a table and then serves it for days on someone's laptop.

/** Left to itself, V8 sizes its heap for the burst of the import, and lets garbage pile up to four times what is in use. */
export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=30");
  // The young generation stays as small as it is, which is too small to be worth sharing out among threads.
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--no-parallel-scavenge");
  // A thread is only started for a large job, so it starts with a large one.
  setFlagsFromString("--min-semi-space-size=16");
}

/** A file's bytes lie outside the heap, so V8 is in no hurry to free them. */
export function collectGarbage(): void {
  setFlagsFromString("--expose-gc");
  runInNewContext("gc")();
}

import type { Store } from "../store/store.ts";

/** What the blind test's jobs take from outside. */
export interface Services {
  store: Store;
  now(): number;
  /** Uniform on [0, 1). It decides the order of the answers, so outside tests it must not be predictable. */
  random(): number;
}

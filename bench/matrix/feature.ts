import type { Folder } from "../in-folder.ts";
import type { Usage } from "../measure-process.ts";
import type { Language } from "./prose.ts";

export const DOORS = ["library", "cli", "http", "vertex", "slack", "browser"] as const;
export type Door = (typeof DOORS)[number];

/** One run: a feature through a door, at one size and in one language. */
export interface Cell {
  size: number;
  language: Language;
  /** Empty, and the run's own. */
  folder: Folder;
  /** The folder of inputs, which runs share and never change. */
  inputs: string;
}

/** What shows that a run did its job. */
export interface Proof {
  count: number;
  /** A result that every door which gives one must agree on. */
  figure?: number;
}

export interface Outcome extends Usage, Proof {
  /** The part of `cpu` that went on decoding the input and encoding the reply, where that can be told. */
  transport?: number;
}

export type Run = (cell: Cell) => Promise<Outcome>;

/** A size that users would call large. The matrix runs a hundredth of it, itself, and ten times it. */
export interface Usual {
  size: number;
  unit: string;
}

export interface Feature {
  name: string;
  usual: Usual;
  /** The `count` of a run that did its job. */
  expected(size: number): number;
  doors: Partial<Record<Door, Run>>;
}

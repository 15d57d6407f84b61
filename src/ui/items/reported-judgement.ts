import type { ItemJudgement } from "../../metrics/judgement.ts";

/** A text in pieces, where a number stands for one of its item's own texts: the prompt, the context, then each answer. */
export type PackedText = (string | number)[];

export type ReportedJudgement = ItemJudgement & {
  replies?: string[][];
  /** For each order, where the judge was asked: the index of its instructions, and the material. */
  prompts?: [instructions: number, material: PackedText][];
};

type Texts = readonly (string | null | undefined)[];

const SHORTEST_WORTH_PACKING = 20;

/** Spares a report a copy of each answer for every prompt that held it. */
export function packText(text: string, texts: Texts): PackedText {
  return texts.reduce<PackedText>(
    (pieces, known, index) =>
      !known || known.length < SHORTEST_WORTH_PACKING
        ? pieces
        : pieces.flatMap((piece) =>
            typeof piece === "number"
              ? piece
              : piece.split(known).flatMap((rest, at) => (at > 0 ? [index, rest] : [rest])),
          ),
    [text],
  );
}

export function unpackText(pieces: PackedText, texts: Texts): string {
  return pieces.map((piece) => (typeof piece === "number" ? texts[piece] : piece)).join("");
}

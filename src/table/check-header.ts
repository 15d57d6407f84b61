import type { Layout } from "./assign-roles.ts";
import { badInput, type Grid } from "./grid.ts";
import { headerKey, headerKind } from "./headers.ts";
import { quoted, shellWord } from "./quoted.ts";

const VOTE_HEADERS = [
  ["left", "right", "winner"],
  ["model_a", "model_b", "winner"],
  ["model", "rank"],
  ["model", "score"],
  ["model", "rater"],
];

/** A vote file's columns would otherwise be taken for models. */
export function refuseVotes({ name, header }: Grid): void {
  const keys = header.map(headerKey);
  const hasAnswers = header.some((text) => headerKind(text) === "answer" || headerKind(text) === "history");
  if (hasAnswers || !VOTE_HEADERS.some((names) => names.every((each) => keys.includes(each)))) return;
  throw badInput(
    name,
    `this looks like a file of votes, not of answers. To count them: tastetest tally ${shellWord(name)}. ` +
      "If it does hold answers, name their columns with --models.",
  );
}

/** In a bare list of prompts, the first would otherwise be taken for the header and never asked. */
export function checkLoneHeader({ name }: Grid, { columns }: Layout): void {
  const [only, second] = columns;
  if (!only || second || only.kind || only.chosen || /^[a-z_]+$/.test(only.header)) return;
  throw badInput(
    name,
    `is ${quoted(only.header)} a header or the first prompt? If it is a prompt, put a line that says prompt above it. ` +
      "If it is a header, pass --column prompt=#1.",
  );
}

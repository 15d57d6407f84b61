import type { InputBlock, PlainTextElement, PlainTextOption } from "@slack/types";
import { LONGEST_NOTE } from "../ballot-text.ts";
import type { Ballot, BallotVote } from "../blind/ballot.ts";
import type { Language } from "../verdict/wording.ts";
import { ratingWords } from "./rating-words.ts";

// A ballot's inputs, and the vote that they give. An option's value is the places that it gives to the answers that
// its input is about, with 0 for unacceptable.

/** What Slack sends of a modal's inputs: by block, then by action. */
export type FormValues = Record<
  string,
  Record<string, { value?: string | null; selected_option?: { value: string } | null }>
>;

export const label = (text: string): PlainTextElement => ({ type: "plain_text", text, emoji: false });
export const letterOf = (place: number): string => "ABCDE"[place]!;

const option = (text: string, ...places: number[]): PlainTextOption => ({ text: label(text), value: places.join(" ") });

// Slack keeps what was entered under a block id that stays the same, so each id holds something of its ballot.

export function pairInput({ answers }: Ballot, language: Language): InputBlock {
  const say = ratingWords[language];
  const options = [
    option(say.better("A"), 1, 2),
    option(say.better("B"), 2, 1),
    option(say.tie, 1, 1),
    option(say.onlyAcceptable("A", "B"), 1, 0),
    option(say.onlyAcceptable("B", "A"), 0, 1),
    option(say.bothBad, 0, 0),
  ];
  return {
    type: "input",
    block_id: answers.map(({ id }) => id).join(" "),
    label: label(say.vote),
    element: { type: "radio_buttons", action_id: "places", options },
  };
}

export function placeInputs({ answers }: Ballot, language: Language): InputBlock[] {
  const say = ratingWords[language];
  const options = [...answers.map((_, at) => option(say.place(at + 1), at + 1)), option(say.unacceptable, 0)];
  return answers.map(({ id }, at) => ({
    type: "input",
    block_id: id,
    label: label(say.placeOf(letterOf(at))),
    hint: at === 0 ? label(say.tieHint) : undefined,
    element: { type: "static_select", action_id: "places", options },
  }));
}

export function noteInput({ id }: Ballot, language: Language): InputBlock {
  return {
    type: "input",
    block_id: `note ${id}`,
    optional: true,
    label: label(ratingWords[language].note),
    element: { type: "plain_text_input", action_id: "note", max_length: LONGEST_NOTE },
  };
}

export function noteOf(values: FormValues): string {
  return Object.values(values).find(({ note }) => note)?.note?.value ?? "";
}

export function voteOf(values: FormValues): BallotVote {
  const places = Object.entries(values).flatMap(([blockId, { places }]) => {
    const chosen = places?.selected_option?.value.split(" ").map(Number) ?? [];
    return chosen.map((place, at): [string, number] => [blockId.split(" ")[at]!, place]);
  });
  return {
    ranks: Object.fromEntries(places.filter(([, place]) => place > 0)),
    unacceptable: places.filter(([, place]) => place === 0).map(([id]) => id),
    note: noteOf(values),
  };
}

import type { ActionsBlock, Button, KnownBlock, ModalView } from "@slack/types";
import { MASK } from "../ballot-text.ts";
import type { Ballot } from "../blind/ballot.ts";
import { progressOf } from "../blind/show-ballot.ts";
import type { DatasetRow } from "../store/schema.ts";
import type { Turn } from "../table/table.ts";
import type { Language } from "../verdict/wording.ts";
import { label, letterOf, noteInput, pairInput, placeInputs } from "./ballot-form.ts";
import { bold, italic, messageOf, paragraph, plain, type SlackMessage } from "./message.ts";
import { ratingWords } from "./rating-words.ts";

/** What a modal carries from one request to the next. A rater's client can read it. */
export interface ModalState {
  datasetId: number;
  ballot?: string;
  language: Language;
}

export interface BallotPage {
  dataset: Pick<DatasetRow, "id" | "question" | "guidelines">;
  ballot: Ballot;
  language: Language;
  /** The rater's own link to the rating page. */
  link: string;
  /** About the previous ballot. */
  notice?: string;
}

export type Action = "start" | "skip" | "next" | "link";

/** Slack refuses a view over 250 kB, and says nothing of it when the view is a reply. This leaves room for escapes. */
const LARGEST_VIEW = 100_000;
const LOOPBACK = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/]/;

const button = (action_id: Action, text: string, more: Partial<Button> = {}): Button => ({
  type: "button",
  action_id,
  text: label(text),
  ...more,
});
const actions = (...elements: Button[]): ActionsBlock => ({ type: "actions", elements });

/** It holds no link, and not the dataset's name, which often names the models. */
export function invitation(dataset: DatasetRow, language: Language): SlackMessage {
  const say = ratingWords[language];
  const heading = `${say.title}: ${dataset.question ?? say.defaultQuestion}`;
  const { share } = progressOf(dataset, { voted: 0, skipped: 0 });
  return messageOf(heading, [
    paragraph([...bold(heading), ...plain(`\n${say.invitation(share)}`)]),
    actions(button("start", say.start, { style: "primary", value: `${dataset.id} ${language}` })),
  ]);
}

export function noticeView(text: string, language: Language): ModalView {
  return modal([paragraph(plain(text))], language);
}

/** The whole ballot, or where Slack cannot show it whole, the rater's link to it. */
export function ballotView(page: BallotPage): ModalView {
  const { dataset, ballot, language, link } = page;
  const say = ratingWords[language];
  const state: ModalState = { datasetId: dataset.id, ballot: ballot.id, language };
  const skip = button("skip", say.skip);
  const form = [
    ...heading(page),
    ...passage(say.guidelines, dataset.guidelines),
    ...itemBlocks(ballot, language),
    noteInput(ballot, language),
    actions(skip),
  ];
  const view = { ...modal(form, language, state), submit: label(say.send) };
  const hasImage = ballot.answers.some(({ image }) => image);
  if (!hasImage && Buffer.byteLength(JSON.stringify(view)) <= LARGEST_VIEW) return view;

  const blocks = [
    ...heading(page),
    paragraph(plain(LOOPBACK.test(link) ? `${say.onTheWeb}\n${say.onlyLocal}` : say.onTheWeb)),
    actions(button("link", say.openLink, { url: link, style: "primary" }), button("next", say.carryOn), skip),
  ];
  return modal(blocks, language, state);
}

function modal(blocks: KnownBlock[], language: Language, state?: ModalState): ModalView {
  const say = ratingWords[language];
  const private_metadata = state && JSON.stringify(state);
  return { type: "modal", title: label(say.title), close: label(say.close), private_metadata, blocks };
}

function heading({ dataset, ballot, language, notice }: BallotPage): KnownBlock[] {
  const say = ratingWords[language];
  const { voted, share, items, enough } = ballot.progress;
  const progress = say.progress(voted, voted < share ? share : items);
  const status = [notice, progress, (enough || voted >= share) && say.enough].filter(Boolean).join(" ");
  return [{ type: "context", elements: [label(status)] }, paragraph(bold(dataset.question ?? say.defaultQuestion))];
}

function itemBlocks(ballot: Ballot, language: Language): KnownBlock[] {
  const say = ratingWords[language];
  const background = ({ history, context }: Pick<Ballot, "history" | "context">): KnownBlock[] => [
    ...passage(say.history, Array.isArray(history) ? history.map(turnText).join("\n\n") : history),
    ...passage(say.context, context),
  ];
  const answers = ballot.answers.flatMap((answer, at): KnownBlock[] => {
    const own = background(answer);
    const name = say.answer(letterOf(at));
    return [
      { type: "divider" },
      { type: "header", text: label(name) },
      ...own,
      ...(own.length > 0 ? [paragraph(bold(name))] : []),
      paragraph(answer.text.trim() ? plain(answer.text) : italic(say.empty)),
    ];
  });
  const isMasked = JSON.stringify(ballot).includes(MASK);
  return [
    ...background(ballot),
    ...passage(say.prompt, ballot.prompt),
    ...answers,
    { type: "divider" },
    ...(isMasked ? [paragraph(italic(say.masked(MASK)))] : []),
    ...(ballot.answers.length === 2 ? [pairInput(ballot, language)] : placeInputs(ballot, language)),
  ];
}

function turnText({ role, text }: Turn): string {
  return `${role}: ${text}`;
}

function passage(name: string, text: string | null | undefined): KnownBlock[] {
  return text ? [paragraph([...bold(`${name}\n`), ...plain(text)])] : [];
}

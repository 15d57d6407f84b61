import type { DatasetRow } from "../store/schema.ts";
import type { History, Item } from "../table/table.ts";
import { maskerOf } from "./masking/masker-of.ts";
import type { Party } from "./masking/phrasing.ts";
import { splitHistories } from "./masking/split-histories.ts";
import { unwrapReply } from "./masking/unwrap-reply.ts";

interface ShownAnswer {
  text: string;
  isImage: boolean;
  context?: string;
  history?: History;
  /** Whether a name was hidden in any of the three. */
  masked: boolean;
  /** Whether the answer is an API's reply. */
  unwrapped: boolean;
}

type Mask = (text: string, party: Party) => string;

/** The shared earlier turns and these models' answers, as raters get them. */
export function showItem(
  dataset: Pick<DatasetRow, "models">,
  item: Item,
  models: readonly string[],
): { history?: History; answers: ShownAnswer[] } {
  const history = showHistory(splitHistories(item).shared, (text, party) => maskerOf(dataset, party)(text));
  return { history, answers: showAnswers(dataset, item, models) };
}

export function showAnswers(dataset: Pick<DatasetRow, "models">, item: Item, models: readonly string[]): ShownAnswer[] {
  const { own } = splitHistories(item);
  return models.map((model): ShownAnswer => {
    let masked = false;
    const mask: Mask = (text, party) => {
      const shown = maskerOf(dataset, party)(text);
      masked ||= shown !== text;
      return shown;
    };
    // An image's path is no part of the answer, and often names the model.
    const answer = item.images ? "" : item.answers[model]!;
    const said = unwrapReply(answer);
    const given = item.answerContexts && Object.hasOwn(item.answerContexts, model) && item.answerContexts[model];
    const text = mask(said, "writer");
    const context = given ? showGiven(given, mask) : undefined;
    const history = showHistory(own?.get(model), mask);
    return { text, isImage: imageOf(item, model) !== undefined, context, history, masked, unwrapped: said !== answer };
  });
}

/** The hash of the model's image, where its answer is one. */
export function imageOf({ images }: Item, model: string): string | undefined {
  return images && Object.hasOwn(images, model) ? images[model] : undefined;
}

/** What a model was given may name it as the writer ("I am…") or as the one addressed ("You are…"). */
function showGiven(text: string, mask: Mask): string {
  return mask(mask(unwrapReply(text), "writer"), "addressee");
}

function showHistory(history: History | undefined, mask: Mask): History | undefined {
  if (!history?.length) return undefined;
  if (typeof history === "string") return showGiven(history, mask);
  // A user's "I" is no model.
  return history.map(({ role, text }) => ({
    role,
    text: role === "user" ? mask(text, "addressee") : showGiven(text, mask),
  }));
}

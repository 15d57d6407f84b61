import { createHmac } from "node:crypto";
import { MASK } from "../../ballot-text.ts";
import type { ItemJudgement } from "../../metrics/judgement.ts";
import { modelsOf } from "../../store/datasets.ts";
import { readItemsAt } from "../../store/items.ts";
import { readExplainedJudgements, type StoredJudgements } from "../../store/judgements.ts";
import { readRaters } from "../../store/raters.ts";
import { readResponsesAt } from "../../store/responses.ts";
import type { Database, DatasetRow } from "../../store/schema.ts";
import type { ItemScores } from "../../store/scores.ts";
import { readScoresAt } from "../../store/scores.ts";
import { decodePlaces } from "../../store/votes.ts";
import type { Item } from "../../table/table.ts";
import { createNameFinder } from "../masking/create-name-finder.ts";
import { rankAmong } from "../places.ts";
import { showItem } from "../show-item.ts";
import type { Review } from "./review.ts";
import {
  FLAGS,
  type ReviewedAnswer,
  type ReviewedItem,
  type ReviewedJudgement,
  type ReviewedScore,
} from "./reviewed-item.ts";

export interface ItemRequest {
  positions: number[];
  /** Keeps the names hidden, and decides the order of each item's answers: the same every time, and not to be guessed. */
  blindKey?: string;
}

type Hide = (text: string) => string;

/** These items, in the order asked for. While blind, the answers are as raters get them, in an order of their own. */
export async function reviewItems(
  db: Database,
  dataset: DatasetRow,
  review: Review,
  request: ItemRequest,
): Promise<ReviewedItem[]> {
  const { positions, blindKey } = request;
  const models = modelsOf(dataset);
  const items = await readItemsAt(db, dataset.id, positions);
  const scores = await readScoresAt(db, dataset.id, positions);
  const judgements = await readExplainedJudgements(db, dataset.id, review.scoring.judged, positions);
  const responses = await readResponsesAt(db, dataset.id, positions);
  const raters = await readRaters(db, dataset.id);
  const hide: Hide = blindKey === undefined ? (text) => text : createNameHider(models);

  return positions.flatMap((position): ReviewedItem[] => {
    const item = items.get(position);
    if (!item) return [];
    const answered = [...models.keys()].filter((model) => item.answers[models[model]!] !== null);
    const order = blindKey === undefined ? answered : blindOrder(answered, `${blindKey} ${dataset.id} ${position}`);
    const names = order.map((model) => models[model]!);
    const { history, answers } =
      blindKey === undefined ? namedAnswers(item, names) : blindAnswers(dataset, item, names);
    const judged = judgements.filter((stored) => stored.item === position);
    const votes = responses
      .filter((response) => response.item === position)
      .map(({ rater, places: encoded, note }) => {
        const places = decodePlaces(encoded ?? "[]");
        return {
          rater: raters[rater]!.name,
          leftOut: raters[rater]!.leftOut === 1,
          places: places
            .map((place) => ({
              answer: order.indexOf(place.model),
              rank: rankAmong(places, place),
              unacceptable: place.unacceptable,
            }))
            .sort((a, b) => a.rank - b.rank || a.answer - b.answer),
          note: note && hide(note),
        };
      });
    const { id, tag, prompt, context, references } = item;
    return [
      {
        position,
        id,
        tag,
        prompt,
        context,
        history,
        references,
        flags: FLAGS.filter((flag) => review.flagged[flag].has(position)),
        answers: answers.map((answer, at) => ({
          ...answer,
          scores: scoresOf(order[at]!, scores.get(position) ?? {}, judged, hide),
        })),
        votes,
        judgements: comparisonsOf(order, judged, blindKey !== undefined),
      },
    ];
  });
}

function blindOrder(models: number[], key: string): number[] {
  const lots = new Map(models.map((model) => [model, createHmac("sha256", key).update(`${model}`).digest()]));
  return models.toSorted((a, b) => lots.get(a)!.compare(lots.get(b)!));
}

/** A note or an explanation may repeat the name that an answer gave itself. */
function createNameHider(models: string[]): Hide {
  const findNames = createNameFinder(models);
  return (text) =>
    findNames(text, { start: 0, end: text.length })
      .filter(({ kind }) => kind === "model" || kind === "maker")
      .reduceRight((hidden, { start, end }) => hidden.slice(0, start) + MASK + hidden.slice(end), text);
}

type Texts = Pick<ReviewedItem, "history"> & { answers: Omit<ReviewedAnswer, "scores">[] };

function namedAnswers(item: Item, names: string[]): Texts {
  const own = <Value>(byModel: Record<string, Value> = {}, model: string): Value | undefined =>
    Object.hasOwn(byModel, model) ? byModel[model] : undefined;
  const answers = names.map((model) => ({
    model,
    text: item.answers[model]!,
    image: own(item.images, model),
    context: own(item.answerContexts, model),
    history: own(item.answerHistories, model),
  }));
  return { history: item.history, answers };
}

function blindAnswers(dataset: DatasetRow, item: Item, names: string[]): Texts {
  const shown = showItem(dataset, item, names);
  const answers = shown.answers.map(({ text, context, history }, at) => ({
    model: null,
    text: item.images ? "" : text,
    image: item.images?.[names[at]!],
    context,
    history,
  }));
  return { history: shown.history, answers };
}

function scoresOf(model: number, scores: ItemScores, judged: StoredJudgements[], hide: Hide): ReviewedScore[] {
  return Object.entries(scores).map(([metric, byModel]) => {
    const stored = byModel[model]!;
    const score: ReviewedScore = {
      metric,
      ...(typeof stored === "number" ? { status: "scored", score: stored } : stored),
    };
    const judgement = judged.find((one) => one.metric === metric)?.judgements.find((one) => one.model === model);
    if (judgement?.status === "scored")
      Object.assign(score, { reason: judgement.explanation, confidence: judgement.confidence });
    return { ...score, reason: score.reason && hide(score.reason) };
  });
}

function comparisonsOf(order: number[], judged: StoredJudgements[], blind: boolean): ReviewedJudgement[] {
  const compare = (metric: string, judgement: ItemJudgement): ReviewedJudgement[] => {
    if (judgement.baseline === undefined || judgement.status === "skipped") return [];
    const answers = [order.indexOf(judgement.baseline), order.indexOf(judgement.model)];
    if (judgement.status === "failed")
      return [{ metric, answers, status: "failed", winner: null, explanation: judgement.reason }];
    if (!("choice" in judgement)) return [];
    const { choice, confidence, explanation, orderDependent } = judgement;
    const winner = choice === "TIE" ? null : answers[choice === "BASELINE" ? 0 : 1]!;
    return [{ metric, answers, status: "scored", winner, confidence, orderDependent, explanation }];
  };
  return judged.flatMap(({ metric, judgements }) => {
    const comparisons = judgements.flatMap((judgement) => compare(metric, judgement));
    return blind ? blindComparisons(comparisons, order.length) : comparisons;
  });
}

/** The judge's A is the same model on every item, and where only some pairs are judged, the baseline is in them all. */
function blindComparisons(comparisons: ReviewedJudgement[], answerCount: number): ReviewedJudgement[] {
  if (comparisons.length < (answerCount * (answerCount - 1)) / 2) return [];
  return comparisons
    .map((comparison) => ({ ...comparison, answers: comparison.answers.toSorted((a, b) => a - b), explanation: null }))
    .sort((a, b) => a.answers[0]! - b.answers[0]! || a.answers[1]! - b.answers[1]!);
}

import { grouped } from "../count.ts";
import type { Evaluation } from "../evaluate/evaluation.ts";
import { evaluationWords } from "../report/evaluation-words.ts";
import { printable } from "../report/printable.ts";
import type { ModelFigures, Notice, Summary } from "../verdict/summary.ts";
import { describeNotice, describeVerdict, type Language, pairOf, percent } from "../verdict/wording.ts";
import { MOST_NAMED } from "../verdict/words/verdict-words.ts";
import { bold, italic, type Line, paginate, plain, type SlackMessage, shorten } from "./message.ts";
import { slackWords } from "./words.ts";

export interface TitledSummary {
  /** The dataset, as the reader would name it. */
  title: string;
  question?: string | null;
  summary: Summary;
  /** What a judge or metrics made of the same answers. Only its conclusion is posted. */
  evaluation?: Evaluation;
}

const LONGEST_NAME = 100;
/** The rival is named on every line, and in full on its own. */
const LONGEST_RIVAL = 40;

/** A channel gets totals only, so a notice is posted only if it is known to name no rater. */
const POSTED_NOTICES = new Set<Notice["kind"]>([
  "waiting",
  "skipped",
  "identical",
  "smallPanel",
  "lowAgreement",
  "bordaDiffers",
  "neverMet",
  "passedOver",
  "leaderChanged",
]);

/** The verdict, then a line for each model. It is one message unless the models are many. */
export function summaryMessages(
  { title, question, summary, evaluation }: TitledSummary,
  language: Language,
  { isCorrection = false } = {},
): SlackMessage[] {
  const say = slackWords[language];
  const sentence = printable(describeVerdict(summary, language));
  const heading = [...bold(printable(title)), ...plain(question ? ` · ${printable(question)}` : "")];
  const notices = summary.notices.flatMap((notice) => {
    if (notice.kind === "leftOut") return say.leftOut(notice.votes);
    return POSTED_NOTICES.has(notice.kind) ? printable(describeNotice(notice, language)) : [];
  });
  // Where they are many, the sentence does not name them.
  const tied = summary.verdict.deadHeat?.map(printable) ?? [];
  const leaders = tied.length > MOST_NAMED ? [plain(say.tied(tied))] : [];
  const figures = [modelLines(summary, language), [italic(say.legend), ...notices.map(italic)]];
  return paginate(
    [
      [heading, ...(isCorrection ? [bold(say.correction)] : []), plain(sentence), ...leaders],
      ...(summary.votes > 0 ? figures : []),
      ...(evaluation ? [[conclusionLine(evaluation, language)]] : []),
    ],
    {
      first: `${title}: ${isCorrection ? `${say.correction} ` : ""}${sentence}`,
      continued: say.continued(title),
      cut: say.cut,
    },
  );
}

function conclusionLine({ conclusion, japanese = {} }: Evaluation, language: Language): Line {
  const say = evaluationWords(language, japanese);
  return [...bold(`${say.apart}:`), ...plain(` ${printable(say.sentence(conclusion))}`)];
}

export function modelLines(summary: Summary, language: Language): Line[] {
  return summary.models.map((model) => modelLine(model.name, figuresOf(model, summary, language)));
}

export function modelLine(name: string, figures: readonly string[]): Line {
  return [...bold(shorten(printable(name), LONGEST_NAME)), ...plain(`  ${figures.join(" · ")}`)];
}

function figuresOf({ name, votes, points, borda }: ModelFigures, summary: Summary, language: Language): string[] {
  const say = slackWords[language];
  if (votes === 0) return [say.unrated];
  const figures = [say.points(points.toFixed(1))];
  if (borda !== null) figures.push(say.borda(grouped(Number(borda.toFixed(1)))));
  const { leader, rival } = summary.verdict;
  const against = name === leader ? rival : leader;
  const pair = against === null ? undefined : pairOf(summary, name, against);
  if (!pair?.items) return figures;
  const rivalName = shorten(printable(pair.b), LONGEST_RIVAL);
  return [...figures, say.winRate(percent(pair.winRate), percent(pair.low), percent(pair.high), rivalName)];
}

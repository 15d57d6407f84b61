import { useQuery } from "@tanstack/react-query";
import { type ReactNode, use, useCallback } from "react";
import type { ReviewedItem, ReviewedScore } from "../../../blind/review/reviewed-item.ts";
import { scoresToolCalls } from "../../../ui/items/calls-text.ts";
import { MOST_SIDE_BY_SIDE } from "../../../ui/items/item-frames.tsx";
import { ItemTexts, OwnContext } from "../../../ui/items/item-texts.tsx";
import { Passage, PassageOrCalls } from "../../../ui/items/passage.tsx";
import { ScoreList } from "../../../ui/items/score-list.tsx";
import { historyOf } from "../../../ui/items/scored-items.ts";
import { UserText } from "../../../ui/text/user-text.tsx";
import { figureText } from "../../../verdict/scores/figure-text.ts";
import { language } from "../../shell/language.ts";
import { requestImage } from "../../shell/request-image.ts";
import { TokenContext } from "../api.ts";
import { Failure } from "../parts/failure.tsx";
import { type Listing, nameOf } from "./listing.ts";
import { Opinions } from "./opinions.tsx";
import { reviewWords as words } from "./words.ts";

interface ItemBodyProps {
  item: ReviewedItem;
  listing: Listing;
  full: boolean;
}

function AnswerImage({ path, alt }: { path: string; alt: string }): ReactNode {
  const token = use(TokenContext);
  const { data, error } = useQuery({
    queryKey: [path],
    queryFn: () => requestImage(path, token),
    staleTime: "static",
    gcTime: 0,
  });
  const show = useCallback(
    (image: HTMLImageElement): (() => void) => {
      image.src = URL.createObjectURL(data!);
      return () => URL.revokeObjectURL(image.src);
    },
    [data],
  );
  return <div className="answer-image">{data ? <img ref={show} alt={alt} /> : <Failure error={error} />}</div>;
}

/** How often the raters who count put an answer in each place. */
function Places({ item, answer }: { item: ReviewedItem; answer: number }): ReactNode {
  const counts = new Map<string, { order: number; kind: string; votes: number }>();
  for (const { places, leftOut } of item.votes) {
    const place = places.find((one) => one.answer === answer);
    if (!place || leftOut) continue;
    const [label, order, kind] = place.unacceptable
      ? [words.flags.unacceptable, Infinity, "bad"]
      : places.every(({ rank }) => rank === 1)
        ? [words.tie, 1.5, ""]
        : [words.place(place.rank), place.rank, place.rank === 1 ? "good" : ""];
    counts.set(label, { order, kind, votes: (counts.get(label)?.votes ?? 0) + 1 });
  }
  return [...counts]
    .sort(([, a], [, b]) => a.order - b.order)
    .map(([label, { kind, votes }]) => (
      <span key={label} className={`pill ${kind}`}>
        {label}
        {votes > 1 && ` ×${votes}`}
      </span>
    ));
}

function scoreText(score: number | undefined): string {
  return score === undefined ? "–" : figureText(score, Number.isInteger(score) ? 0 : score > 1 ? 1 : 3);
}

function Scores({ scores, full }: { scores: ReviewedScore[]; full: boolean }): ReactNode {
  const explained = scores.filter(({ reason, status }) => reason && (full || status === "failed"));
  return (
    <footer>
      {scores.length > 0 && (
        <ScoreList scores={scores.map(({ metric, score }) => ({ name: metric, text: scoreText(score) }))} />
      )}
      {explained.map(({ metric, status, reason, confidence }) => (
        <p key={metric} className={`reason ${status}`}>
          <strong>
            {metric}
            {status !== "scored" && ` · ${words.statuses[status]}`}
          </strong>{" "}
          <span>
            <UserText>{reason!}</UserText>
          </span>{" "}
          {confidence !== undefined && `(${words.confidence(confidence)})`}
        </p>
      ))}
    </footer>
  );
}

/** Of many answers, those that the search found, and then those that were voted on. */
function answersInBrief({ answers, votes }: ReviewedItem, pattern: RegExp | null): number[] {
  const all = [...answers.keys()];
  const matching = all.filter((answer) => pattern?.test(answers[answer]!.text));
  const voted = votes.flatMap(({ places }) => places.map(({ answer }) => answer));
  return [...new Set([...matching, ...voted, ...all])].slice(0, MOST_SIDE_BY_SIDE).sort((a, b) => a - b);
}

/** One item's texts, its answers side by side, and what was said of them. */
export function ItemBody({ item, listing: { route, pattern }, full }: ItemBodyProps): ReactNode {
  const { answers } = item;
  const Cell = answers.some(({ scores }) => scores.some(({ metric }) => scoresToolCalls(metric)))
    ? PassageOrCalls
    : Passage;
  const shown = full ? [...answers.keys()] : answersInBrief(item, pattern);

  return (
    <>
      <ItemTexts item={item} pattern={pattern} full={full} withContext language={language} Cell={Cell} />
      <div className="item-answers" data-answers={shown.length}>
        {shown.map((index) => {
          const answer = answers[index]!;
          const given = [historyOf(answer), answer.context].filter(Boolean).join("\n\n");
          return (
            <div key={index} className="item-answer">
              <header>
                <UserText>{nameOf(item, index)}</UserText>
                <Places item={item} answer={index} />
              </header>
              <div>
                {answer.image && <AnswerImage path={`${route}/images/${answer.image}`} alt={nameOf(item, index)} />}
                {answer.text && <Cell text={answer.text} pattern={pattern} full={full} />}
                {!answer.text && !answer.image && <p className="absent">{words.empty}</p>}
                <OwnContext text={given} pattern={pattern} full={full} language={language} />
              </div>
              <Scores scores={answer.scores} full={full} />
            </div>
          );
        })}
      </div>
      <Opinions item={item} pattern={pattern} full={full} />
    </>
  );
}

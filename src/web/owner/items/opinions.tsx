import type { ReactNode } from "react";
import type { ReviewedItem, ReviewedJudgement, ReviewedVote } from "../../../blind/review/reviewed-item.ts";
import { Passage } from "../../../ui/items/passage.tsx";
import { UserText } from "../../../ui/text/user-text.tsx";
import { diagnosticWords } from "../../../verdict/diagnostics/findings.ts";
import { language } from "../../shell/language.ts";
import { nameOf } from "./listing.ts";
import { reviewWords as words } from "./words.ts";

const MOST_IN_BRIEF = 3;

interface OpinionProps {
  item: ReviewedItem;
  pattern: RegExp | null;
  full: boolean;
}

/** Such as "a > b = c". */
function Ranking({ item, places }: { item: ReviewedItem; places: ReviewedVote["places"] }): ReactNode {
  return places.map(({ answer, rank, unacceptable }, at) => (
    <span key={answer} className={unacceptable ? "rejected" : undefined}>
      {at > 0 && <span className="muted">{rank === places[at - 1]!.rank ? " = " : " > "}</span>}
      <UserText>{nameOf(item, answer)}</UserText>
      {unacceptable && <span className="visually-hidden"> ({words.flags.unacceptable})</span>}
    </span>
  ));
}

function Vote({ item, pattern, full, vote }: OpinionProps & { vote: ReviewedVote }): ReactNode {
  const { rater, leftOut, places, note } = vote;
  return (
    <div>
      <dt>
        <UserText>{rater}</UserText> {leftOut && <span className="pill">{diagnosticWords[language].leftOut}</span>}
      </dt>
      <dd>
        <p>{places.length > 0 ? <Ranking item={item} places={places} /> : words.skipped}</p>
        {note && (
          <blockquote>
            <Passage text={note} pattern={pattern} full={full} />
          </blockquote>
        )}
      </dd>
    </div>
  );
}

function Judgement({ item, full, judgement }: OpinionProps & { judgement: ReviewedJudgement }): ReactNode {
  const { metric, answers, status, winner, confidence, orderDependent, explanation } = judgement;
  const places = answers
    .map((answer) => ({ answer, rank: winner === null || answer === winner ? 1 : 2, unacceptable: false }))
    .sort((a, b) => a.rank - b.rank);
  const [a, b] = answers.map((answer) => nameOf(item, answer));
  const remarks = [
    metric,
    orderDependent ? words.orderDependent : confidence !== undefined && words.confidence(confidence),
  ];
  return (
    <div>
      <dt>{words.judge}</dt>
      <dd>
        <p>
          {status === "failed" ? (
            <span className="failure">{words.statuses.failed}</span>
          ) : (
            <Ranking item={item} places={places} />
          )}{" "}
          <span className="hint">{`(${remarks.filter(Boolean).join(", ")})`}</span>
        </p>
        {explanation !== null && (full || item.judgements.length === 1) && (
          <blockquote>
            <Passage text={explanation} pattern={null} full={full} />
            <p className="hint">{words.letters(a!, b!)}</p>
          </blockquote>
        )}
      </dd>
    </div>
  );
}

/** Each rater's ranking with their note, and each of the judge's comparisons with its explanation. In brief, the notes and the least confident. */
export function Opinions(props: OpinionProps): ReactNode {
  const { item, pattern, full } = props;
  const interestOf = ({ note }: ReviewedVote): number => (note ? 1 + Number(pattern?.test(note) ?? false) : 0);
  const votes = full
    ? item.votes
    : item.votes.toSorted((a, b) => interestOf(b) - interestOf(a)).slice(0, MOST_IN_BRIEF);
  const judgements = full
    ? item.judgements
    : item.judgements.toSorted((a, b) => (a.confidence ?? 0) - (b.confidence ?? 0)).slice(0, MOST_IN_BRIEF);
  const rest = [
    item.votes.length === 0 && words.standings.none,
    full && item.judgements.some(({ explanation }) => explanation === null) && words.explainedOnReveal,
    item.votes.length > votes.length && words.moreVotes(item.votes.length - votes.length),
    item.judgements.length > judgements.length && words.moreJudgements(item.judgements.length - judgements.length),
  ].filter(Boolean);
  return (
    <div className="opinions">
      {votes.length + judgements.length > 0 && (
        <dl>
          {votes.map((vote) => (
            <Vote key={vote.rater} {...props} vote={vote} />
          ))}
          {judgements.map((judgement) => (
            <Judgement key={`${judgement.metric} ${judgement.answers}`} {...props} judgement={judgement} />
          ))}
        </dl>
      )}
      {rest.length > 0 && <p className="hint">{rest.join(" · ")}</p>}
    </div>
  );
}

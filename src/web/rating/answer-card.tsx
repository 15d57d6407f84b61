import { type ReactNode, useId } from "react";
import type { Ballot } from "../../server/contract.ts";
import { Icon } from "../shell/icon.tsx";
import { AnswerImage } from "./answer-image.tsx";
import { Fold, History, type RenderText } from "./item.tsx";
import { useTap } from "./use-tap.ts";
import type { Voting } from "./use-voting.ts";
import { letterAt, words } from "./words.ts";

interface AnswerCardProps {
  answer: Ballot["answers"][number];
  position: number;
  voting: Voting;
  renderText: RenderText;
}

/** `implied` is the last answer, which has a place though the rater has not picked it. */
export function standingOf({ ranking, places }: Voting, answer: string): "open" | "picked" | "implied" | "flagged" {
  if (ranking.flagged.includes(answer)) return "flagged";
  if (!places[answer]) return "open";
  return ranking.open.includes(answer) ? "implied" : "picked";
}

/** The tray holds the same choice as a button, so the card's own tap is only for pointers. */
export function AnswerCard({ answer, position, voting, renderText }: AnswerCardProps): ReactNode {
  const { id, text, image, context, history } = answer;
  const titleId = useId();
  const tapHandlers = useTap(() => voting.pick(id), voting.pair ? undefined : voting.undo);
  const letter = letterAt(position);
  const standing = standingOf(voting, id);
  const place = voting.places[id];
  const tied = Object.values(voting.places).filter((other) => other === place).length > 1;

  return (
    <article className="panel card" data-standing={standing} aria-labelledby={titleId} {...tapHandlers}>
      <div className="card-head">
        <h2 id={titleId} className="letter" aria-label={words.answer(letter)}>
          {letter}
        </h2>
        {place && <span className="place">{tied ? words.tiedPlace(place) : words.place(place)}</span>}
        <button
          type="button"
          className="button quiet flag"
          aria-label={words.unacceptableAnswer(letter)}
          aria-pressed={standing === "flagged"}
          aria-keyshortcuts={`Shift+${letter}`}
          onClick={() => voting.flag(id)}
        >
          <Icon name="ban" />
          {words.unacceptable}
        </button>
      </div>
      <div className="card-body">
        {context && <Fold title={words.context}>{renderText(context)}</Fold>}
        {history && (
          <Fold title={words.ownHistory}>
            <History history={history} renderText={renderText} />
          </Fold>
        )}
        {image && <AnswerImage url={image} letter={letter} />}
        {!image && (text.trim() ? renderText(text) : <p className="empty">{words.emptyAnswer}</p>)}
      </div>
    </article>
  );
}

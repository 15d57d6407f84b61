import type { ReactNode } from "react";
import { DEFAULT_QUESTION } from "../../ballot-text.ts";
import type { Ballot } from "../../server/contract.ts";
import { languageOf } from "../../ui/text/language-of.ts";
import { Markdown } from "../../ui/text/markdown.tsx";
import { language } from "../shell/language.ts";
import { words } from "./words.ts";

/** Past this, a prompt is a document, and is set as running text. */
const MAX_SHORT_PROMPT = 280;
const MAX_SHORT_GUIDELINES = 160;

/** Renders one of the ballot's texts, in the view that the rater chose and with the glyphs of its language. */
export type RenderText = (text: string) => ReactNode;

export function textRenderer(ballot: Ballot, raw: boolean): RenderText {
  const neighbours = [ballot.prompt, ...ballot.answers.map(({ text }) => text)];
  return (text) => <Markdown text={text} raw={raw} lang={languageOf(text, neighbours)} />;
}

export function Question({ question }: { question: string | null }): ReactNode {
  return (
    <h1 dir="auto" lang={question ? languageOf(question) : undefined}>
      {question ?? DEFAULT_QUESTION[language]}
    </h1>
  );
}

/** Background reading, which the rater may fold away. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <details className="fold" open>
      <summary className="eyebrow">{title}</summary>
      <div>{children}</div>
    </details>
  );
}

interface GuidelinesProps {
  text: string;
  /** The rater's own choice, once they have made one. */
  open: boolean | undefined;
  firstBallot: boolean;
  setOpen: (open: boolean) => void;
}

/** Long guidelines fold away after the first ballot, so that they do not push every answer off the screen. */
export function Guidelines({ text, open, firstBallot, setOpen }: GuidelinesProps): ReactNode {
  const shown = open ?? (firstBallot || text.length <= MAX_SHORT_GUIDELINES);
  return (
    <details
      className="fold"
      open={shown}
      onToggle={({ currentTarget }) => currentTarget.open !== shown && setOpen(!shown)}
    >
      <summary className="eyebrow">{words.guidelines}</summary>
      <div>
        <Markdown text={text} lang={languageOf(text)} />
      </div>
    </details>
  );
}

interface HistoryProps {
  history: Ballot["history"] & {};
  renderText: RenderText;
}

export function History({ history, renderText }: HistoryProps): ReactNode {
  if (typeof history === "string") return renderText(history);
  return (
    <dl className="turns">
      {history.map(({ role, text }, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: turns never move
        <div key={index}>
          <dt>{Object.hasOwn(words.roles, role) ? words.roles[role] : role}</dt>
          <dd>{renderText(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** What the models were given: context, earlier turns and the prompt. */
export function Item({ ballot, renderText }: { ballot: Ballot; renderText: RenderText }): ReactNode {
  const { context, history, prompt } = ballot;
  return (
    <div className="item">
      {context && <Fold title={words.context}>{renderText(context)}</Fold>}
      {history && (
        <Fold title={words.history}>
          <History history={history} renderText={renderText} />
        </Fold>
      )}
      <section className={prompt.length > MAX_SHORT_PROMPT ? "prompt" : "prompt short"}>
        <h2 className="eyebrow">{words.prompt}</h2>
        {renderText(prompt)}
      </section>
    </div>
  );
}

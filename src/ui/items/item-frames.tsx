import type { ReactNode } from "react";
import type { Language } from "../../verdict/wording.ts";
import { closeModal, Modal } from "../controls/modal.tsx";
import { itemWords } from "./words.ts";

/** More than this do not fit side by side; the item in full has them all. */
export const MOST_SIDE_BY_SIDE = 4;

/** An item's place in the list. */
export interface RowProps {
  row: number;
  rows: number;
  /** Shows a row in full, or with null none. */
  onOpen: (row: number | null) => void;
}

interface FrameProps extends RowProps {
  heading: ReactNode;
  language: Language;
  children: ReactNode;
}

interface ItemHeadingProps {
  id: string;
  tag?: string | null;
  language: Language;
  children: ReactNode;
}

export function ItemHeading({ id, tag, language, children }: ItemHeadingProps): ReactNode {
  return (
    <div className="item-heading">
      <h3>{itemWords[language].item(id)}</h3>
      {tag && <bdi className="pill">{tag}</bdi>}
      {children}
    </div>
  );
}

/** Holds an item in brief. */
export function ItemCard({
  row,
  onOpen,
  heading,
  answers,
  language,
  children,
}: FrameProps & { answers: number }): ReactNode {
  const words = itemWords[language];
  return (
    <article className="panel item">
      <header>
        {heading}
        <button type="button" className="button quiet" onClick={() => onOpen(row)}>
          {answers > MOST_SIDE_BY_SIDE ? words.allAnswers(answers) : words.readInFull}
        </button>
      </header>
      {children}
    </article>
  );
}

/** Holds an item with nothing shortened or left out, and steps to its neighbours. */
export function ItemDialog({
  row,
  rows,
  onOpen,
  heading,
  id,
  language,
  children,
}: FrameProps & { id: string }): ReactNode {
  const words = itemWords[language];
  const step = (label: string, to: number): ReactNode => {
    const exists = to >= 0 && to < rows;
    return (
      <button type="button" className="button quiet small" aria-disabled={!exists} onClick={() => exists && onOpen(to)}>
        {label}
      </button>
    );
  };
  return (
    <Modal label={words.item(id)} className="item item-dialog" onClose={() => onOpen(null)}>
      <header>
        {heading}
        <div className="steps">
          {step(words.previous, row - 1)}
          {step(words.next, row + 1)}
          <button type="button" className="button small" onClick={closeModal}>
            {words.close}
          </button>
        </div>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div key={row} className="item-body" tabIndex={0}>
        {children}
      </div>
    </Modal>
  );
}

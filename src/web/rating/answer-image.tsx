import { type ReactNode, useState } from "react";
import { closeModal, Modal } from "../../ui/controls/modal.tsx";
import { Icon } from "../shell/icon.tsx";
import { words } from "./words.ts";

/** An answer that is an image. A tap on it chooses the answer, so enlarging has a button of its own. */
export function AnswerImage({ url, letter }: { url: string; letter: string }): ReactNode {
  const [enlarged, setEnlarged] = useState(false);
  const [broken, setBroken] = useState(false);
  const label = words.answer(letter);
  if (broken) return <p className="empty">{words.brokenImage}</p>;

  return (
    <div className="answer-image">
      <img src={url} alt={label} draggable={false} onError={() => setBroken(true)} />
      <button
        type="button"
        className="button enlarge"
        aria-label={words.enlargeAnswer(letter)}
        onClick={() => setEnlarged(true)}
      >
        {words.enlarge}
      </button>
      {enlarged && (
        <Modal label={label} className="enlarged" onClose={() => setEnlarged(false)}>
          <button type="button" className="button" aria-label={words.close} onClick={closeModal}>
            <Icon name="close" />
          </button>
          <img src={url} alt={label} />
        </Modal>
      )}
    </div>
  );
}

import { type ReactNode, useRef, useState } from "react";
import { Icon } from "../shell/icon.tsx";
import { words } from "./words.ts";

/** An answer that is an image. A tap on it chooses the answer, so enlarging has a button of its own. */
export function Picture({ url, letter }: { url: string; letter: string }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [broken, setBroken] = useState(false);
  const label = words.answer(letter);
  if (broken) return <p className="empty">{words.brokenImage}</p>;

  return (
    <div className="picture">
      <img src={url} alt={label} draggable={false} onError={() => setBroken(true)} />
      <button
        type="button"
        className="button enlarge"
        aria-label={words.enlargeAnswer(letter)}
        onClick={() => dialog.current!.showModal()}
      >
        {words.enlarge}
      </button>
      <dialog ref={dialog} aria-label={label}>
        <button type="button" className="button" aria-label={words.close} onClick={() => dialog.current!.close()}>
          <Icon name="close" />
        </button>
        <img src={url} alt={label} />
      </dialog>
    </div>
  );
}

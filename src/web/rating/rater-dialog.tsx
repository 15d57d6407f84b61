import type { ReactNode } from "react";
import { closeModal, Modal } from "../../ui/controls/modal.tsx";
import { CopyLink } from "../shell/copy-link.tsx";
import { LanguageButton } from "../shell/frame.tsx";
import { Icon } from "../shell/icon.tsx";
import { type Identity, leave, personalLink } from "./identity.ts";
import { words } from "./words.ts";

const KEYS: [keyof typeof words.keyMeanings, string[]][] = [
  ["pick", ["A–E", "1–5"]],
  ["tie", ["T", "="]],
  ["flag", ["Shift + A–E"]],
  ["bad", ["X"]],
  ["send", ["Enter"]],
  ["undo", ["U", "Backspace"]],
  ["skip", ["S"]],
  ["previous", ["P"]],
  ["note", ["N"]],
  ["raw", ["R"]],
];

interface RaterDialogProps {
  name: string;
  identity: Identity;
  onClose: () => void;
}

export function RaterDialog({ name, identity, onClose }: RaterDialogProps): ReactNode {
  return (
    <Modal label={`${words.ratingAs} ${name}`} className="rater-dialog" onClose={onClose}>
      <div className="dialog-head">
        <h2>
          <span className="eyebrow">{words.ratingAs}</span> <bdi>{name}</bdi>
        </h2>
        <button type="button" className="button quiet" aria-label={words.close} onClick={closeModal}>
          <Icon name="close" />
        </button>
      </div>
      <CopyLink label={words.ownLink} hint={words.ownLinkHint} url={personalLink(identity.rater!)} />
      <section className="keys">
        <h3>{words.keys}</h3>
        <dl>
          {KEYS.map(([shortcut, keys]) => (
            <div key={shortcut}>
              <dt>{words.keyMeanings[shortcut]}</dt>
              <dd>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dd>
            </div>
          ))}
        </dl>
      </section>
      <div className="dialog-foot">
        <button type="button" className="button" onClick={() => leave(identity)}>
          {words.someoneElse}
        </button>
        <LanguageButton />
        <p className="hint">{words.someoneElseHint}</p>
      </div>
    </Modal>
  );
}

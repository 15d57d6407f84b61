import type { ReactNode } from "react";
import { Meter } from "../../ui/controls/meter.tsx";
import { Icon } from "../shell/icon.tsx";
import type { SessionState } from "./session.ts";
import { words } from "./words.ts";

interface RaterToolsProps {
  name: string;
  state: SessionState;
  onOpen: () => void;
}

/** The top bar's right side: what became of the last vote, how far the rater is, and who they are. */
export function RaterTools({ name, state, onOpen }: RaterToolsProps): ReactNode {
  const { voted, share, items } = state.briefing!.progress;
  const goal = Math.max(voted, voted < share ? share : items);
  const kind = state.outcome?.kind;
  return (
    <div className="rater-tools">
      <span role="status">
        {state.unsent && !state.offline && <span className="receipt slow">{words.sending}</span>}
        {(kind === "saved" || kind === "changed" || kind === "skipped") && (
          <span className="receipt">
            <Icon name="check" />
            <span>{words.receipts[kind]}</span>
          </span>
        )}
      </span>
      <div
        className="progress"
        role="progressbar"
        aria-label={words.progress}
        aria-valuenow={voted}
        aria-valuemax={goal}
        aria-valuetext={words.progressOf(voted, goal)}
      >
        <Meter share={voted / goal} />
        {voted} / {goal}
      </div>
      <button
        type="button"
        className="button quiet key-list"
        aria-haspopup="dialog"
        aria-keyshortcuts="?"
        onClick={onOpen}
      >
        <Icon name="keyboard" />
        {words.keys}
      </button>
      <button
        type="button"
        className="button quiet"
        aria-label={words.menu(name)}
        aria-haspopup="dialog"
        onClick={onOpen}
      >
        <Icon name="person" />
        <bdi>{name}</bdi>
      </button>
    </div>
  );
}

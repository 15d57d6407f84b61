import type { ReactNode } from "react";
import { shellWords } from "../shell/words.ts";
import type { SessionState } from "./session.ts";
import { words } from "./words.ts";

export function describeUnsent({ what, keptIn }: SessionState["unsent"] & {}): string {
  return words.unsent[what] + words.unsent[keptIn];
}

function describeTrouble({ offline, unsent, outcome }: SessionState): string | null {
  if (offline) return unsent ? describeUnsent(unsent) : shellWords.offlineText;
  switch (outcome?.kind) {
    case "refused":
      return words.refused(outcome.message);
    case "withdrawn":
    case "tooLate":
    case "tooMany":
      return words.receipts[outcome.kind];
    default:
      return null;
  }
}

/** Says what has gone wrong, if anything has. */
export function Trouble({ state }: { state: SessionState }): ReactNode {
  const text = describeTrouble(state);
  if (!text) return null;
  return (
    <p className="notice trouble" role="alert">
      {state.offline && <strong>{shellWords.offlineTitle}</strong>} {text}
    </p>
  );
}

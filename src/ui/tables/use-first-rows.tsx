import { type ReactNode, useState } from "react";
import type { Language } from "../../verdict/wording.ts";
import { commonWords } from "../words.ts";

const FIRST_ROWS = 8;
/** A list no longer than this is not worth a button. */
const MOST_UNFOLDED = 12;
const STEP = 200;

/** How many of a long list's rows to show, and the control that shows the rest. */
export function useFirstRows(total: number, language: Language): [shown: number, control: ReactNode] {
  const words = commonWords[language];
  const [limit, setLimit] = useState(FIRST_ROWS);
  if (total <= MOST_UNFOLDED) return [total, null];
  const shown = Math.min(limit, total);
  const all = shown === total;
  const control = (
    <p className="first-rows">
      <button type="button" className="button small" onClick={() => setLimit(all ? FIRST_ROWS : limit + STEP)}>
        {all ? words.showFewer : total - shown > STEP ? words.showMore(STEP) : words.showAll(total)}
      </button>
      {!all && <span className="hint">{words.shown(shown, total)}</span>}
    </p>
  );
  return [shown, control];
}

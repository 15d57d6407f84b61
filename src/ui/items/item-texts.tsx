import type { ReactNode } from "react";
import type { Item } from "../../table/table.ts";
import type { Language } from "../../verdict/wording.ts";
import { Passage } from "./passage.tsx";
import { historyOf } from "./scored-items.ts";
import { itemWords } from "./words.ts";

interface ItemTextsProps {
  item: Pick<Item, "history" | "prompt" | "context" | "references">;
  pattern: RegExp | null;
  full: boolean;
  /** Whether the context is shown in brief too, though the search did not find it. */
  withContext: boolean;
  language: Language;
  Cell: typeof Passage;
}

/** What every model was given, and the references. */
export function ItemTexts({ item, pattern, full, withContext, language, Cell }: ItemTextsProps): ReactNode {
  const words = itemWords[language];
  const isFound = (text = ""): boolean => pattern?.test(text) ?? false;
  const history = historyOf(item);
  const firstReference = Math.max(0, item.references.findIndex(isFound));
  const texts = [
    { label: words.history, text: history, brief: isFound(history) },
    { label: words.prompt, text: item.prompt, brief: true },
    { label: words.context, text: item.context, brief: withContext || isFound(item.context) },
    ...item.references.map((text, number) => ({
      label: words.reference(number + 1, item.references.length),
      text,
      brief: number === firstReference,
    })),
  ].filter(({ text, brief }) => text && (full || brief));
  return (
    <dl className="item-texts">
      {texts.map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>
            <Cell text={text!} pattern={pattern} full={full} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface OwnContextProps {
  text?: string | null;
  pattern: RegExp | null;
  full: boolean;
  language: Language;
}

/** What one model alone was given. In brief, it shows only where the search found it. */
export function OwnContext({ text, pattern, full, language }: OwnContextProps): ReactNode {
  if (!text || !(full || pattern?.test(text))) return null;
  return (
    <div className="own-context">
      <strong>{itemWords[language].context}</strong>
      <Passage text={text} pattern={pattern} full={full} />
    </div>
  );
}

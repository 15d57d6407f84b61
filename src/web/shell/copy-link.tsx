import { type ReactNode, useId, useRef, useState } from "react";
import { shellWords } from "./words.ts";

export function CopyLink({ label, hint, url }: { label: string; hint?: string; url: string }): ReactNode {
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();

  function copy(): void {
    field.current!.select();
    // navigator.clipboard does not exist on plain http, which is how colleagues on a LAN open the page.
    setCopied(document.execCommand("copy"));
  }

  return (
    <div className="copy-link">
      <label htmlFor={id}>{label}</label>
      <div className="field-row">
        <input id={id} ref={field} className="field" value={url} readOnly onFocus={(event) => event.target.select()} />
        <button type="button" className="button" onClick={copy} aria-live="polite">
          {copied ? shellWords.copied : shellWords.copy}
        </button>
      </div>
      {(hint || copied === false) && <p className="hint">{copied === false ? shellWords.copyByHand : hint}</p>}
    </div>
  );
}

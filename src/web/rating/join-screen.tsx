import { type KeyboardEvent, type ReactNode, type SubmitEvent, useId, useState } from "react";
import { LONGEST_RATER_NAME } from "../../ballot-text.ts";
import { languageOf } from "../../ui/text/language-of.ts";
import { Markdown } from "../../ui/text/markdown.tsx";
import { Question } from "./item.tsx";
import type { SessionState } from "./session.ts";
import { isImeKey } from "./shortcut.ts";
import { Trouble } from "./trouble.tsx";
import { words } from "./words.ts";

export function JoinScreen({ state, onJoin }: { state: SessionState; onJoin: (name: string) => void }): ReactNode {
  const { question, guidelines, progress } = state.briefing!;
  const [name, setName] = useState("");
  const id = useId();

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onJoin(name.trim());
  }

  function keepImeEnter(event: KeyboardEvent): void {
    // Safari would submit the form on the Enter that confirms a conversion.
    if (event.key === "Enter" && isImeKey(event.nativeEvent)) event.preventDefault();
  }

  return (
    <main className="sheet join">
      <p className="eyebrow">{words.blindTest}</p>
      <Question question={question} />
      <p className="muted">
        {words.invitation}
        {progress.share > 0 && words.workload(progress.share)}
      </p>
      {guidelines && (
        <section className="join-guidelines">
          <h2 className="eyebrow">{words.guidelines}</h2>
          <Markdown text={guidelines} lang={languageOf(guidelines)} />
        </section>
      )}
      <form className="panel" onSubmit={submit}>
        <label htmlFor={id}>{words.name}</label>
        <div className="field-row">
          <input
            id={id}
            className="field"
            value={name}
            onChange={(event) => setName(event.target.value)}
            onKeyDown={keepImeEnter}
            required
            pattern=".*\S.*"
            maxLength={LONGEST_RATER_NAME}
            autoComplete="name"
            enterKeyHint="go"
            dir="auto"
            // biome-ignore lint/a11y/noAutofocus: the page's only field; on a phone its keyboard would hide the guidelines
            autoFocus={matchMedia("(hover: hover)").matches}
          />
          <button type="submit" className="button primary" disabled={state.busy}>
            {words.start}
          </button>
        </div>
        <p className="hint">{words.nameHint}</p>
      </form>
      <Trouble state={state} />
    </main>
  );
}

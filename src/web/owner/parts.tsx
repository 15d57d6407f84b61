import type { UseQueryResult } from "@tanstack/react-query";
import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { Link } from "wouter";
import { languageOf } from "../../ui/text/language-of.ts";
import { Frame, LanguageButton } from "../shell/frame.tsx";
import { language } from "../shell/language.ts";
import { BadLink, Loading, Offline } from "../shell/message.tsx";
import type { RequestError } from "../shell/request.ts";
import { shellWords } from "../shell/words.ts";
import { signOut, useForgetToken, useSignIn } from "./api.ts";
import { withoutFlags } from "./without-flags.ts";
import { words } from "./words.ts";

/** A user's own text, within a sentence or on its own. */
export function UserText({ children }: { children: string }): ReactNode {
  return <bdi lang={languageOf(children)}>{children}</bdi>;
}

/** The server's messages are in English. */
export function Failure({ error }: { error: RequestError | null }): ReactNode {
  if (!error) return null;
  return (
    <p className="failure" role="alert" lang={error.code && "en"}>
      {error.code ? withoutFlags(error.message) : words.noReply}
    </p>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A whole page, which stands or falls with one request. */
export function Page<Data>({ query, isOwner, children }: LoadedProps<Data> & { isOwner: boolean }): ReactNode {
  const { data, error, dataUpdatedAt, errorUpdateCount } = query;
  useSignIn(isOwner && !error);
  useForgetToken(error?.code === "unauthorized");
  const refused = error && !error.passing;
  const tools = isOwner && !error?.badToken && (
    <nav className="tools" aria-label={words.account}>
      <Link href="/" className="button quiet">
        {words.allTests}
      </Link>
      <LanguageButton />
      <button type="button" className="button quiet" onClick={signOut}>
        {words.signOut}
      </button>
    </nav>
  );
  if (refused || data === undefined) {
    const home = error?.code === "not_found" && (
      <Link href="/" className="button">
        {words.allTests}
      </Link>
    );
    return <Frame>{refused ? <BadLink>{home}</BadLink> : errorUpdateCount > 0 ? <Offline /> : <Loading />}</Frame>;
  }
  return (
    <Frame tools={tools || undefined}>
      <main className="results app">
        {error && (
          <p className="notice" role="alert">
            {words.stale(new Date(dataUpdatedAt).toLocaleTimeString(language, { timeStyle: "short" }))}
          </p>
        )}
        {children(data)}
      </main>
    </Frame>
  );
}

/** A part of a page, once its request has been answered. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) {
    return (
      <p className="muted waiting" role="status">
        {shellWords.loading}
      </p>
    );
  }
  return (
    <div className="notice">
      <Failure error={query.error} />
      <button type="button" className="button" onClick={() => query.refetch()}>
        {words.tryAgain}
      </button>
    </div>
  );
}

interface SectionProps {
  title: string;
  hint?: string;
  children: ReactNode;
}

export function Section({ title, hint, children }: SectionProps): ReactNode {
  return (
    <section className="panel section">
      <header>
        <h2>{title}</h2>
        {hint && <p className="footnote">{hint}</p>}
      </header>
      {children}
    </section>
  );
}

interface FieldProps {
  label: string;
  hint?: string;
  children: (props: { id: string; className: string; "aria-describedby"?: string }) => ReactNode;
}

export function Field({ label, hint, children }: FieldProps): ReactNode {
  const id = useId();
  return (
    <div className="labelled">
      <label htmlFor={id}>{label}</label>
      {children({ id, className: "field", "aria-describedby": hint && `${id}-hint` })}
      {hint && (
        <p id={`${id}-hint`} className="footnote">
          {hint}
        </p>
      )}
    </div>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} className="panel prompt-dialog" aria-label={title} closedby="any" onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

interface ConfirmButtonProps {
  label: string;
  question: string;
  consequence: string;
  className?: string;
  onConfirm: () => void;
}

/** For what cannot be undone. */
export function ConfirmButton({
  label,
  question,
  consequence,
  className = "button",
  onConfirm,
}: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <p className="muted">{consequence}</p>
          <form method="dialog" className="actions">
            <button type="submit" className="button">
              {words.cancel}
            </button>
            <button type="submit" className="button danger" onClick={onConfirm}>
              {label}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

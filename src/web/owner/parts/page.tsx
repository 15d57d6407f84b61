import type { ReactNode } from "react";
import { Link } from "wouter";
import { Frame, LanguageButton } from "../../shell/frame.tsx";
import { language } from "../../shell/language.ts";
import { BadLink, Loading, Offline } from "../../shell/message.tsx";
import { signOut, useForgetToken, useSignIn } from "../api.ts";
import { words } from "../words.ts";
import type { LoadedProps } from "./loaded.tsx";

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

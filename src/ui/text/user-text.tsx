import type { ReactNode } from "react";
import { languageOf } from "./language-of.ts";

/** A user's own text, within a sentence or on its own. */
export function UserText({ children }: { children: string }): ReactNode {
  return <bdi lang={languageOf(children)}>{children}</bdi>;
}

import type { ReactNode } from "react";
import logo from "../favicon.svg";
import { otherLanguage, switchLanguage } from "./language.ts";
import { shellWords } from "./words.ts";

export function LanguageButton(): ReactNode {
  return (
    <button type="button" className="button quiet" lang={otherLanguage} onClick={switchLanguage}>
      {shellWords.otherLanguage}
    </button>
  );
}

/** The bar across the top of every page, above `children`. `tools` take the place of the language button. */
export function Frame({ tools, children }: { tools?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <>
      <header className="top-bar">
        <span className="brand">
          <img src={logo} alt="" width="26" height="26" />
          <span>tastetest</span>
        </span>
        {tools ?? <LanguageButton />}
      </header>
      {children}
    </>
  );
}

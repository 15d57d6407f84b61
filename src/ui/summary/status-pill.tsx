import type { ReactNode } from "react";
import { isDecided } from "../../verdict/rule.ts";
import type { Summary } from "../../verdict/summary.ts";
import type { Language } from "../../verdict/wording.ts";
import { summaryWords } from "./words.ts";

interface StatusPillProps {
  status: Summary["verdict"]["status"];
  votes: number;
  /** No more votes will come. */
  ended: boolean;
  language: Language;
}

export function StatusPill({ status, votes, ended, language }: StatusPillProps): ReactNode {
  const words = summaryWords[language];
  return (
    <p className={isDecided({ status }) ? "pill decided" : votes > 0 ? "pill caution" : "pill"}>
      {status === "undecided" && ended ? words.noVerdict : words.statuses[status]}
    </p>
  );
}

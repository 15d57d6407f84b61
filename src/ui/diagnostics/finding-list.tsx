import type { ReactNode } from "react";
import type { Finding } from "../../verdict/diagnostics/findings.ts";
import type { Language } from "../../verdict/wording.ts";
import { panelWords } from "./words.ts";

export function FindingList({ findings, language }: { findings: readonly Finding[]; language: Language }): ReactNode {
  if (findings.length === 0) return null;
  return (
    <ul className="findings">
      {findings.map(({ tone, text }) => (
        <li key={text} data-tone={tone}>
          <span className="visually-hidden">{panelWords[language].tones[tone]} </span>
          {text}
        </li>
      ))}
    </ul>
  );
}

import type { ReactNode } from "react";
import type { PanelTrust } from "../../verdict/diagnostics/diagnostics.ts";
import { diagnosticWords, raterFindings, raterRows, ratersByConcern } from "../../verdict/diagnostics/findings.ts";
import type { Language } from "../../verdict/wording.ts";
import { useFirstRows } from "../evaluation/use-first-rows.tsx";
import { FigureTable } from "./figure-table.tsx";
import { FindingList } from "./finding-list.tsx";
import { panelWords } from "./words.ts";

export type LeaveOut = (rater: number, leftOut: boolean) => void;

interface RatersPanelProps {
  trust: PanelTrust;
  language: Language;
  onLeaveOut?: LeaveOut;
}

function RaterTable({ trust, language, onLeaveOut }: RatersPanelProps): ReactNode {
  const say = diagnosticWords[language];
  const words = panelWords[language];
  const [shown, control] = useFirstRows(trust.each.length, language);
  // Where there are buttons, a row must not move from under the one that was just pressed.
  const raters = (onLeaveOut && shown === trust.each.length ? trust.each : ratersByConcern(trust)).slice(0, shown);
  const [header, ...rows] = raterRows(raters, language);
  return (
    <>
      <FigureTable
        label={say.ratersTitle}
        header={header!}
        rows={raters.map(({ rater, leftOut, concerns }, index) => {
          const [name, ...cells] = rows[index]!;
          const heading = (
            <span key={rater} className="rater-name">
              <bdi>{name}</bdi>
              {leftOut && <span className="badge">{say.leftOut}</span>}
              {concerns.map((concern) => (
                <span key={concern} className="badge" data-tone="caution">
                  {say.concerns[concern]}
                </span>
              ))}
              {onLeaveOut && (
                <button type="button" className="leave-out" onClick={() => onLeaveOut(rater, !leftOut)}>
                  {leftOut ? words.countAgain : words.leaveOut}
                  <span className="visually-hidden">: {name}</span>
                </button>
              )}
            </span>
          );
          return { key: rater, name: heading, cells, className: leftOut ? "left-out" : undefined };
        })}
      />
      {control}
      {onLeaveOut && <p className="help">{words.leaveOutHelp}</p>}
    </>
  );
}

export function RatersPanel({ trust, language, onLeaveOut }: RatersPanelProps): ReactNode {
  const findings = raterFindings(trust, language);
  const hasTable = trust.each.length > 1 || trust.each.some(({ leftOut }) => leftOut);
  if (findings.length === 0 && !hasTable) return null;
  return (
    <section className="panel">
      <h2>{diagnosticWords[language].ratersTitle}</h2>
      <FindingList findings={findings} language={language} />
      {hasTable && <RaterTable trust={trust} language={language} onLeaveOut={onLeaveOut} />}
    </section>
  );
}

import type { ReactNode } from "react";
import type { PanelTrust } from "../../verdict/diagnostics/diagnostics.ts";
import { diagnosticWords, raterFindings, raterRows, ratersByConcern } from "../../verdict/diagnostics/findings.ts";
import type { Language } from "../../verdict/wording.ts";
import { FigureTable, TextCells } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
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
      <FigureTable label={say.ratersTitle} className="wrapped-headers" columns={header!}>
        {raters.map(({ rater, leftOut, concerns }, index) => {
          const [name, ...cells] = rows[index]!;
          return (
            <tr key={rater} className={leftOut ? "left-out" : undefined}>
              <th scope="row">
                <span className="rater-name">
                  <bdi>{name}</bdi>
                  {leftOut && <span className="pill">{say.leftOut}</span>}
                  {concerns.map((concern) => (
                    <span key={concern} className="pill caution">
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
              </th>
              <TextCells cells={cells} />
            </tr>
          );
        })}
      </FigureTable>
      {control}
      {onLeaveOut && <p className="hint">{words.leaveOutHint}</p>}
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

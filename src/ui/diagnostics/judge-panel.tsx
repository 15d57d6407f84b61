import type { CSSProperties, ReactNode } from "react";
import type { JudgeTrust } from "../../verdict/diagnostics/diagnostics.ts";
import { confusionRows, diagnosticWords, judgeFindings } from "../../verdict/diagnostics/findings.ts";
import type { Summary } from "../../verdict/summary.ts";
import type { Language } from "../../verdict/wording.ts";
import { Meter } from "../controls/meter.tsx";
import { FindingList } from "./finding-list.tsx";
import { panelWords } from "./words.ts";

interface JudgeProps {
  judge: JudgeTrust;
  language: Language;
}

const CHOICES = [0, 1, 2];

function AgreementBars({ judge, language }: JudgeProps): ReactNode {
  const words = panelWords[language];
  const shares = { judge: judge.agreement?.share, people: judge.people?.share, chance: judge.chance };
  return (
    <div>
      <h3>{words.figuresTitle}</h3>
      <dl className="agreement-bars">
        {(["judge", "people", "chance"] as const).map((who) => {
          const share = shares[who] ?? null;
          return share === null ? null : (
            <div key={who} className={who}>
              <dt>{words.figures[who]}</dt>
              <dd>
                <Meter share={share} />
                {Math.round(100 * share)}%
              </dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}

function ConfusionMatrix({ judge, language }: JudgeProps): ReactNode {
  const words = panelWords[language];
  const [header, ...rows] = confusionRows(judge, language);
  const most = Math.max(...judge.confusion.flat());
  return (
    <div>
      <h3>{words.confusionTitle}</h3>
      <table className="matrix confusion">
        <thead>
          <tr>
            <td>{header![0]}</td>
            {CHOICES.map((column) => (
              <th key={column} scope="col">
                <bdi>{header![column + 1]}</bdi>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {CHOICES.map((row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{rows[row]![0]}</bdi>
              </th>
              {CHOICES.map((column) => (
                <td
                  key={column}
                  className={row === column ? "ahead clear" : "behind"}
                  style={{ "--depth": judge.confusion[row]![column]! / most } as CSSProperties}
                >
                  {rows[row]![column + 1]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p className="hint">{words.confusionHint}</p>
    </div>
  );
}

export function JudgePanel({ judge, summary, language }: JudgeProps & { summary: Summary }): ReactNode {
  const say = diagnosticWords[language];
  const [conclusion, ...findings] = judgeFindings(judge, summary, language);
  return (
    <section className="panel">
      <header>
        <h2>{say.judgeTitle}</h2>
        <p className={`pill ${conclusion!.tone}`}>{say.trusts[judge.trust]}</p>
      </header>
      <p className="conclusion">{conclusion!.text}</p>
      {judge.agreement && (
        <div className="side-by-side judge-figures">
          <AgreementBars judge={judge} language={language} />
          <ConfusionMatrix judge={judge} language={language} />
        </div>
      )}
      <FindingList findings={findings} language={language} />
    </section>
  );
}

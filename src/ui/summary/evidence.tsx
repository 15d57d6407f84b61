import type { ReactNode } from "react";
import type { Summary } from "../../verdict/summary.ts";
import { type Language, pairOf, rivalsShown } from "../../verdict/wording.ts";
import { Meter } from "../controls/meter.tsx";
import { FigureTable, NameCell, TextCells } from "../tables/figure-table.tsx";
import { useFirstRows } from "../tables/use-first-rows.tsx";
import { summaryWords } from "./words.ts";

const MOST_RATERS_LISTED = 8;
const OUTCOMES = ["wins", "losses", "ties", "bothBad"] as const;

interface EvidenceProps {
  summary: Summary;
  language: Language;
}

/** How many votes are in, and from whom. */
export function ProgressPanel({ summary, language }: EvidenceProps): ReactNode {
  const words = summaryWords[language];
  const { progress, panel, votes } = summary;
  const cast = progress ? progress.votesPlanned - progress.votesLeft : votes;
  return (
    <section className="panel">
      <h2>{words.progressTitle}</h2>
      <p className="figure">{progress ? words.planned(cast, progress.votesPlanned) : words.votes(votes)}</p>
      {progress && (
        <>
          <Meter share={cast / progress.votesPlanned} />
          <p className="hint">{words.plan(progress.items, progress.votesPerItem, progress.expectedRaters)}</p>
        </>
      )}
      {panel.length > 0 && (
        <ul className="raters">
          {panel.slice(0, MOST_RATERS_LISTED).map((rater, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: two raters may have one name
            <li key={index}>
              <bdi>{rater.name || words.unnamed}</bdi> <span className="muted">{words.votes(rater.votes)}</span>
            </li>
          ))}
          {panel.length > MOST_RATERS_LISTED && <li>{words.moreRaters(panel.length - MOST_RATERS_LISTED)}</li>}
        </ul>
      )}
    </section>
  );
}

export function AgreementPanel({ summary, language }: EvidenceProps): ReactNode {
  const { agreement, verdict } = summary;
  const words = summaryWords[language];
  const format = new Intl.NumberFormat(language, {
    signDisplay: "negative",
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return (
    <section className="panel">
      <h2>{words.agreementTitle}</h2>
      <p className={agreement === null ? "figure muted" : "figure"}>
        {agreement === null ? words.agreementUnknown : format.format(agreement)}
      </p>
      {agreement !== null && <Meter share={Math.max(0, agreement)} />}
      <p className="hint">
        {agreement === null ? words.agreementUnknownHint : words.agreementHint(verdict.leader!, verdict.rival!)}
      </p>
    </section>
  );
}

/** The leader's counted votes against each rival: wins, losses, ties and both bad. */
export function OutcomesPanel({ summary, language }: EvidenceProps): ReactNode {
  const words = summaryWords[language];
  const { leader } = summary.verdict;
  const [rivals, control] = useFirstRows(summary.models.length - 1, language);
  if (leader === null) return null;
  const pairs = rivalsShown(summary, rivals).flatMap((name) => pairOf(summary, leader, name) ?? []);
  return (
    <section className="panel">
      <h2>{words.outcomesTitle(leader)}</h2>
      <FigureTable
        label={words.outcomesTitle(leader)}
        columns={[words.rival, ...OUTCOMES.map((outcome) => words.outcomes[outcome])]}
      >
        {pairs.map((pair) => (
          <tr key={pair.b}>
            <NameCell name={pair.b} />
            <TextCells cells={OUTCOMES.map((outcome) => pair[outcome].toLocaleString(language))} />
          </tr>
        ))}
      </FigureTable>
      {control}
    </section>
  );
}

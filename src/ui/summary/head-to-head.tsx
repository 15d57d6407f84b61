import type { CSSProperties, ReactNode } from "react";
import type { PairFigures, Summary } from "../../verdict/summary.ts";
import { type Language, pairOf, percent } from "../../verdict/wording.ts";
import { Scroller } from "../tables/scroller.tsx";
import { summaryWords } from "./words.ts";

const MOST_MODELS = 12;

function Cell({ pair, language }: { pair: PairFigures | undefined; language: Language }): ReactNode {
  const words = summaryWords[language];
  if (!pair?.items) return <td title={words.notCompared}>–</td>;
  const { a, b, winRate, low, high, items } = pair;
  const isClear = low > 0.5 || high < 0.5;
  // A lead that may be chance is only tinted, however large.
  const depth = { "--depth": 2 * Math.abs(winRate - 0.5) * (isClear ? 1 : 0.35) } as CSSProperties;
  return (
    <td
      className={`${winRate < 0.5 ? "behind" : "ahead"}${isClear ? " clear" : ""}`}
      style={depth}
      title={words.matrixCell(a, b, `${words.range(percent(low), percent(high))}%`, items)}
    >
      {percent(winRate)}%
    </td>
  );
}

/** Each model's win rate against each other. Columns go by number, as names would not fit. */
export function HeadToHead({ summary, language }: { summary: Summary; language: Language }): ReactNode {
  const words = summaryWords[language];
  const names = summary.models.slice(0, MOST_MODELS).map(({ name }) => name);
  return (
    <section className="panel">
      <h2>{words.matrixTitle}</h2>
      <Scroller label={words.matrixTitle}>
        <table className="matrix">
          <thead>
            <tr>
              <td />
              {names.map((name, index) => (
                <th key={name} scope="col" title={name}>
                  {index + 1}
                  <span className="visually-hidden"> {name}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name, index) => (
              <tr key={name}>
                <th scope="row">
                  <span className="place">{index + 1}</span> <bdi>{name}</bdi>
                </th>
                {names.map((rival) =>
                  rival === name ? (
                    <td key={rival} className="self" />
                  ) : (
                    <Cell key={rival} pair={pairOf(summary, name, rival)} language={language} />
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      <p className="hint">
        {words.matrixHint}{" "}
        {names.length < summary.models.length && words.matrixTop(names.length, summary.models.length)}
      </p>
    </section>
  );
}

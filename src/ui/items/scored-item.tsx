import type { ReactNode } from "react";
import { memo } from "react";
import { scoreAt } from "../../metrics/score-column.ts";
import { AnswerScores } from "./answer-scores.tsx";
import { ItemCard, ItemDialog, ItemHeading, MOST_SIDE_BY_SIDE, type RowProps } from "./item-frames.tsx";
import { ItemTexts, OwnContext } from "./item-texts.tsx";
import { PairJudgements } from "./judgements.tsx";
import { Passage, PassageOrCalls } from "./passage.tsx";
import type { ItemProps } from "./scored-items.ts";
import { comparedValue, extremesOf, modelsOf, searchPattern } from "./select-items.ts";
import { itemWords } from "./words.ts";

/** Of many models, those that explain the item's place: its best and worst, the search's matches, then the leaders. */
function modelsInBrief({ table, index, selection }: ItemProps, pattern: RegExp | null): number[] {
  const models = modelsOf(table, selection);
  const { answers } = table.items[index]!;
  const extremes = extremesOf(table.metrics[selection.metric]!, models, index);
  const matching = pattern ? models.filter((model) => pattern.test(answers[model] ?? "")) : [];
  const wanted = new Set([...(extremes ? [extremes.highest, extremes.lowest] : []), ...matching, ...models]);
  const kept = [...wanted].slice(0, MOST_SIDE_BY_SIDE);
  return models.filter((model) => kept.includes(model));
}

/** Undefined where no answer is better than another. */
function bestScoreOf({ table, index, selection }: ItemProps): number | undefined {
  const metric = table.metrics[selection.metric]!;
  const extremes = extremesOf(metric, modelsOf(table, selection), index);
  if (!extremes?.gap || metric.direction === "none") return undefined;
  return comparedValue(metric, metric.direction === "higher" ? extremes.highest : extremes.lowest, index);
}

/** One item's texts, and its answers side by side with their scores. */
function Body(props: ItemProps & { full: boolean }): ReactNode {
  const { table, index, selection, language, full } = props;
  const words = itemWords[language];
  const item = table.items[index]!;
  const metric = table.metrics[selection.metric]!;
  const pattern = searchPattern(selection.search);
  const models = full ? modelsOf(table, selection) : modelsInBrief(props, pattern);
  const bestScore = bestScoreOf(props);
  const Cell = table.toolCalls ? PassageOrCalls : Passage;

  return (
    <>
      <ItemTexts item={item} pattern={pattern} full={full} withContext={!item.prompt} language={language} Cell={Cell} />
      <div className="item-answers" data-answers={models.length}>
        {models.map((model) => {
          const answer = item.answers[model];
          const context = item.answerContexts?.[model];
          const score = scoreAt(metric.columns[model]!, index);
          const value = score.status === "scored" ? score.score : null;
          return (
            <div key={model} className="item-answer">
              <header>
                <bdi>{table.models[model]}</bdi>
                <span className={table.metrics.length > 1 || metric.pairwise ? "visually-hidden" : "muted"}>
                  {metric.name}
                </span>
                <strong
                  className={value !== null && comparedValue(metric, model, index) === bestScore ? "best" : undefined}
                >
                  {metric.format(value)}
                </strong>
              </header>
              <div>
                {answer ? (
                  <Cell text={answer} pattern={pattern} full={full} />
                ) : (
                  <p className="absent">{answer === "" ? words.empty : words.missing}</p>
                )}
                <OwnContext text={context} pattern={pattern} full={full} language={language} />
              </div>
              <AnswerScores {...props} model={model} />
            </div>
          );
        })}
      </div>
      <PairJudgements {...props} />
    </>
  );
}

/** An item of a report, headed by the gap between its answers. */
export const ScoredItem = memo(function ScoredItem(props: ItemProps & RowProps & { full: boolean }): ReactNode {
  const { table, index, selection, language, full } = props;
  const { id, tag } = table.items[index]!;
  const metric = table.metrics[selection.metric]!;
  const models = modelsOf(table, selection);
  const gap = extremesOf(metric, models, index)?.gap ?? null;
  const heading = (
    <ItemHeading id={id} tag={tag} language={language}>
      {gap !== null && !metric.pairwise && (
        <p className="gap">
          {itemWords[language].gap(metric.name)} <strong>{metric.format(gap)}</strong>
        </p>
      )}
    </ItemHeading>
  );
  const Frame = full ? ItemDialog : ItemCard;
  return (
    <Frame {...props} id={id} answers={models.length} heading={heading}>
      <Body {...props} />
    </Frame>
  );
});

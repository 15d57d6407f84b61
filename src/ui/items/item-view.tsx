import type { ReactNode } from "react";
import { scoreAt } from "../../metrics/score-column.ts";
import type { Language } from "../../verdict/wording.ts";
import { Passage } from "./passage.tsx";
import { historyOf, type ScoredItems } from "./scored-items.ts";
import { extremesOf, modelsOf, type Selection, searchPattern } from "./select-items.ts";
import { itemWords } from "./words.ts";

/** More than this do not fit side by side; the item in full has them all. */
export const MOST_SIDE_BY_SIDE = 4;

export interface ItemProps {
  table: ScoredItems;
  index: number;
  selection: Selection;
  language: Language;
}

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
  return metric.columns[metric.direction === "lower" ? extremes.lowest : extremes.highest]!.values[index];
}

/** An answer's other scores, then each reason once, with the metrics that gave it. */
function Scores({ table, index, selection, language, model }: ItemProps & { model: number }): ReactNode {
  const words = itemWords[language];
  const scores = table.metrics.map((metric) => ({ ...metric, ...scoreAt(metric.columns[model]!, index) }));
  const reasoned = scores.filter(({ reason }) => reason);
  const alike = (a: (typeof scores)[number], b: typeof a): boolean => a.status === b.status && a.reason === b.reason;
  return (
    <footer>
      <dl>
        {scores.map(
          (score, metric) =>
            score.status === "scored" &&
            metric !== selection.metric && (
              <div key={score.name}>
                <dt>{score.name}</dt> <dd>{score.format(score.score)}</dd>
              </div>
            ),
        )}
      </dl>
      {reasoned
        .filter((score) => reasoned.find((other) => alike(score, other)) === score)
        .map((score) => {
          const names = reasoned.filter((other) => alike(score, other)).map(({ name }) => name);
          return (
            <p key={score.name} className={`reason ${score.status}`}>
              <strong>{words.statuses[score.status]}</strong> {score.reason} ({names.join(", ")})
            </p>
          );
        })}
    </footer>
  );
}

/** One item's texts, and its answers side by side with their scores. */
export function ItemView(props: ItemProps & { full: boolean }): ReactNode {
  const { table, index, selection, language, full } = props;
  const words = itemWords[language];
  const item = table.items[index]!;
  const metric = table.metrics[selection.metric]!;
  const pattern = searchPattern(selection.search);
  const models = full ? modelsOf(table, selection) : modelsInBrief(props, pattern);
  const bestScore = bestScoreOf(props);

  const isFound = (text = ""): boolean => pattern?.test(text) ?? false;
  const history = historyOf(item);
  const firstReference = Math.max(0, item.references.findIndex(isFound));
  const texts = [
    { label: words.history, text: history, brief: isFound(history) },
    { label: words.prompt, text: item.prompt, brief: true },
    { label: words.context, text: item.context, brief: isFound(item.context) || !item.prompt },
    ...item.references.map((text, number) => ({
      label: words.reference(number + 1, item.references.length),
      text,
      brief: number === firstReference,
    })),
  ].filter(({ text, brief }) => text && (full || brief));

  return (
    <>
      <dl className="item-texts">
        {texts.map(({ label, text }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>
              <Passage text={text!} pattern={pattern} full={full} />
            </dd>
          </div>
        ))}
      </dl>
      <div className="item-answers" data-answers={models.length}>
        {models.map((model) => {
          const answer = item.answers[model];
          const context = item.answerContexts?.[model];
          const score = scoreAt(metric.columns[model]!, index);
          const value = score.status === "scored" ? score.score : null;
          return (
            <div key={model} className="item-answer">
              <header>
                <bdi title={table.models[model]}>{table.models[model]}</bdi>
                <span className="muted">{metric.name}</span>
                <strong className={value === bestScore ? "best" : undefined}>{metric.format(value)}</strong>
              </header>
              {answer ? (
                <Passage text={answer} pattern={pattern} full={full} />
              ) : (
                <p className="absent">{answer === "" ? words.empty : words.missing}</p>
              )}
              {context && (full || isFound(context)) && (
                <div className="own-context">
                  <strong>{words.context}</strong>
                  <Passage text={context} pattern={pattern} full={full} />
                </div>
              )}
              <Scores {...props} model={model} />
            </div>
          );
        })}
      </div>
    </>
  );
}

/** An item's name, its tag and the gap between its answers. */
export function ItemHeading({ table, index, selection, language }: ItemProps): ReactNode {
  const words = itemWords[language];
  const { id, tag } = table.items[index]!;
  const metric = table.metrics[selection.metric]!;
  const gap = extremesOf(metric, modelsOf(table, selection), index)?.gap ?? null;
  return (
    <div className="item-heading">
      <h3>{words.item(id)}</h3>
      {tag && <bdi className="pill">{tag}</bdi>}
      {gap !== null && (
        <p className="gap">
          {words.gap(metric.name)} <strong>{metric.format(gap)}</strong>
        </p>
      )}
    </div>
  );
}

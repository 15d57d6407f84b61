import { type ReactNode, useState } from "react";
import { LOW_CONFIDENCE, ORDER_DEPENDENT } from "../../metrics/judgement.ts";
import type { Language } from "../../verdict/wording.ts";
import { Passage } from "./passage.tsx";
import { type ReportedJudgement, unpackText } from "./reported-judgement.ts";
import type { ItemProps } from "./scored-items.ts";
import { judgementsOf } from "./select-items.ts";
import { itemWords } from "./words.ts";

const MOST_PAIRS_IN_BRIEF = 3;

type Props = ItemProps & { full: boolean };

/** The prompt and the replies, exactly as they were sent. They are put together only once asked for. */
function Exchange({ table, index, language, judgement }: ItemProps & { judgement: ReportedJudgement }): ReactNode {
  const words = itemWords[language];
  const [isOpen, setOpen] = useState(false);
  const { prompts, replies = [] } = judgement;
  if (!prompts) return null;
  const { prompt, context, answers } = table.items[index]!;
  const block = (label: string, text: string, key: number): ReactNode => (
    <div key={`${label}${key}`}>
      <strong>{label}</strong>
      <Passage text={text} pattern={null} kind="source" full />
    </div>
  );
  return (
    <details className="exchange" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{words.exchange}</summary>
      {isOpen &&
        prompts.map(([instructions, material], order) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an order is known only by its place
          <div key={order}>
            {prompts.length > 1 && <h4>{order === 0 ? words.firstOrder : words.secondOrder}</h4>}
            {block(words.systemMessage, table.instructions[instructions]!, 0)}
            {block(words.userMessage, unpackText(material, [prompt, context, ...answers]), 0)}
            {replies[order]?.map((reply, number) => block(words.reply(number + 1), reply, number))}
          </div>
        ))}
    </details>
  );
}

function Confidence({ judgement, language }: { judgement: ReportedJudgement; language: Language }): ReactNode {
  if (judgement.status !== "scored" || judgement.samples === 0) return null;
  const { confidence, samples } = judgement;
  return (
    <span className={confidence < LOW_CONFIDENCE ? "pill caution" : "muted"}>
      {itemWords[language].confidence(confidence) + itemWords[language].ofSamples(samples)}
    </span>
  );
}

function Judgement({
  judgement,
  children,
  ...props
}: Props & { judgement: ReportedJudgement; children: ReactNode }): ReactNode {
  return (
    <div className="judgement">
      <p>
        {children} <Confidence judgement={judgement} language={props.language} />
      </p>
      {judgement.status === "scored" && (
        <Passage
          text={judgement.explanation.replace(ORDER_DEPENDENT, itemWords[props.language].inThisOrder)}
          pattern={null}
          full={props.full}
        />
      )}
      {props.full && <Exchange {...props} judgement={judgement} />}
    </div>
  );
}

/** Why the judge gave one answer its scores: in brief, only the chosen metric's. */
export function AnswerJudgements({ model, ...props }: Props & { model: number }): ReactNode {
  const { table, index, selection, full } = props;
  return table.metrics.map((metric, place) => {
    const judgement = metric.judgements?.[index]?.find((each) => each.model === model && each.baseline === undefined);
    if (
      !judgement ||
      (full ? judgement.status === "skipped" : judgement.status !== "scored" || place !== selection.metric)
    )
      return null;
    return (
      <Judgement key={metric.name} {...props} judgement={judgement}>
        {table.metrics.length > 1 && <strong>{metric.name}</strong>}
      </Judgement>
    );
  });
}

/** The judge's choice between each pair of an item's answers: in brief, only the chosen metric's least confident. */
export function PairJudgements(props: Props): ReactNode {
  const { table, index, selection, language, full } = props;
  const words = itemWords[language];
  const confidenceOf = (judgement: ReportedJudgement): number =>
    judgement.status === "scored" ? judgement.confidence : -1;
  const entries = table.metrics.flatMap((metric, place) => {
    if (!metric.pairwise || !(full || place === selection.metric)) return [];
    const made = judgementsOf(metric, selection, index).filter(({ status }) => status !== "skipped");
    const isCut = !full && made.length > MOST_PAIRS_IN_BRIEF;
    const shown = isCut ? made.sort((a, b) => confidenceOf(a) - confidenceOf(b)).slice(0, MOST_PAIRS_IN_BRIEF) : made;
    return shown.map((judgement) => ({ metric: metric.name, judgement }));
  });
  if (entries.length === 0) return null;
  return (
    <div className="pair-judgements">
      {entries.map(({ metric, judgement }) => {
        const choice = "choice" in judgement ? judgement.choice : undefined;
        const side = (letter: string, model: number, won: boolean): ReactNode => (
          <span className="side" data-won={won}>
            <b>{letter}</b> <bdi>{table.models[model]}</bdi>
          </span>
        );
        return (
          <Judgement key={`${metric} ${judgement.baseline} ${judgement.model}`} {...props} judgement={judgement}>
            {side("A", judgement.baseline!, choice === "BASELINE")}
            {side("B", judgement.model, choice === "CANDIDATE")}
            <strong className={choice ? undefined : "failed"}>
              {choice ? words.choices[choice] : words.statuses.failed}
            </strong>
            {"orderDependent" in judgement && <span className="pill caution">{words.orderDependent}</span>}
            {judgement.status === "failed" && <span lang="en">{judgement.reason}</span>}
            {full && table.metrics.length > 1 && <span className="muted">{metric}</span>}
          </Judgement>
        );
      })}
    </div>
  );
}

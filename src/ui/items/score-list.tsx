import type { ReactNode } from "react";

/** A longer name needs a wide column. */
const LONGEST_SHORT_NAME = 11;

/** One answer's score on each metric. */
export function ScoreList({ scores }: { scores: { name: string; text: string; chosen?: boolean }[] }): ReactNode {
  return (
    <dl data-long-names={scores.some(({ name }) => name.length > LONGEST_SHORT_NAME)}>
      {scores.map(({ name, text, chosen }) => (
        <div key={name} className={chosen ? "chosen" : undefined}>
          <dt>{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

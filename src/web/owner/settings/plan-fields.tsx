import type { ReactNode } from "react";
import { DEFAULT_QUESTION } from "../../../ballot-text.ts";
import type { Settings } from "../../../blind/settings.ts";
import { commonWords } from "../../../ui/words.ts";
import { language } from "../../shell/language.ts";
import { Field } from "../parts/field.tsx";
import { settingWords as words } from "./words.ts";

/** A test's settings, as typed. */
export type Plan = Record<"question" | "guidelines" | "raters" | "votesPerItem", string>;

export function settingsOf({ question, guidelines, raters, votesPerItem }: Partial<Plan>): Settings {
  const countOf = (typed?: string): number | undefined => (typed ? Number(typed) : undefined);
  return {
    question,
    guidelines,
    raters: countOf(raters),
    votesPerItem: votesPerItem === "" ? null : countOf(votesPerItem),
  };
}

interface PlanFieldsProps {
  plan: Plan;
  onChange: (plan: Plan) => void;
  /** Further short fields. */
  children: ReactNode;
}

export function PlanFields({ plan, onChange, children }: PlanFieldsProps): ReactNode {
  const bind = (key: keyof Plan): { value: string; onChange(event: { target: { value: string } }): void } => ({
    value: plan[key],
    onChange: ({ target }) => onChange({ ...plan, [key]: target.value }),
  });
  return (
    <>
      <Field label={words.question} hint={words.questionHint}>
        {(props) => <input {...props} {...bind("question")} placeholder={DEFAULT_QUESTION[language]} />}
      </Field>
      <Field label={commonWords[language].guidelines} hint={words.guidelinesHint}>
        {(props) => <textarea {...props} {...bind("guidelines")} rows={2} />}
      </Field>
      <div className="fields">
        <Field label={words.raters} hint={words.ratersHint}>
          {(props) => <input {...props} {...bind("raters")} type="number" required min={1} />}
        </Field>
        <Field label={words.votesPerItem} hint={words.votesPerItemHint}>
          {(props) => (
            <input {...props} {...bind("votesPerItem")} type="number" min={1} placeholder={words.automatic} />
          )}
        </Field>
        {children}
      </div>
    </>
  );
}

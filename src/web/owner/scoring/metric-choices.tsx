import type { ReactNode } from "react";
import type { MetricOffer } from "../../../server/owner/run-schemas.ts";
import { language } from "../../shell/language.ts";
import { Checkbox } from "../parts/checkbox.tsx";
import { scoringWords as words } from "./words.ts";

type Offered = MetricOffer["metrics"][number];

interface MetricChoicesProps {
  offered: Offered[];
  /** The others are folded away. */
  isCommon: (metric: Offered) => boolean;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function MetricChoices({ offered, isCommon, chosen, onChange }: MetricChoicesProps): ReactNode {
  const others = offered.filter((metric) => !isCommon(metric));
  const choices = (metrics: Offered[]): ReactNode => (
    <div className="metric-choices">
      {metrics.map(({ name, meaning }) => (
        <Checkbox
          key={name}
          label={name}
          hint={meaning[language]}
          checked={chosen.includes(name)}
          onChange={(checked) => onChange(checked ? [...chosen, name] : chosen.filter((other) => other !== name))}
        />
      ))}
    </div>
  );
  return (
    <>
      {choices(offered.filter(isCommon))}
      {others.length > 0 && (
        <details>
          <summary>{words.more(others.length)}</summary>
          {choices(others)}
        </details>
      )}
    </>
  );
}

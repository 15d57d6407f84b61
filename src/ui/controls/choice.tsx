import { type ReactNode, useId } from "react";

interface ChoiceProps {
  label: string;
  options: string[];
  /** An index into `options`, as users' names can be anything, the same as another option's included. */
  value: number;
  onChange: (index: number) => void;
}

export function Choice({ label, options, value, onChange }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className="control">
      <label htmlFor={id}>{label}</label>
      <select id={id} className="field" value={value} onChange={(event) => onChange(Number(event.target.value))}>
        {options.map((option, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the index is the option's value
          <option key={index} value={index}>
            {option}
          </option>
        ))}
      </select>
    </div>
  );
}

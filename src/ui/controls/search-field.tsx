import { type ReactNode, useId } from "react";

/** As long as the API takes. */
const LONGEST_SEARCH = 500;

interface SearchFieldProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, placeholder, value, onChange }: SearchFieldProps): ReactNode {
  const id = useId();
  return (
    <div className="control search">
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="search"
        className="field"
        maxLength={LONGEST_SEARCH}
        placeholder={placeholder}
        value={value}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}

import type { ReactNode } from "react";

/** A bar filled to `share` (0 to 1). It only illustrates a figure beside it, so screen readers skip it. */
export function Meter({ share }: { share: number }): ReactNode {
  return (
    <span className="meter" aria-hidden="true">
      <span style={{ width: `${Math.min(1, share || 0) * 100}%` }} />
    </span>
  );
}

import { grouped } from "../../count.ts";
import type { Interval } from "./mean-interval.ts";

/** Three decimals for a share, one for a count, and none for a large count. */
export function decimalsFor(size: number): number {
  return size >= 1000 ? 0 : size >= 10 ? 1 : 3;
}

/** A figure that is not 0 never shows as 0. */
export function figureText(value: number, decimals: number = decimalsFor(Math.abs(value))): string {
  const size = Math.abs(value);
  // Smaller than this is the dust of floating-point sums.
  if (size <= 1e-6) return (0).toFixed(decimals);
  return size < 0.5 / 10 ** decimals ? value.toPrecision(1) : grouped(value.toFixed(decimals));
}

/** A difference, with its sign. */
export function signedText(value: number, decimals?: number): string {
  const text = figureText(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** Such as `0.350 to 0.370`. */
export function rangeText(
  low: number | null | undefined,
  high: number | null | undefined,
  text: (value: number) => string = figureText,
): string | undefined {
  return typeof low === "number" && typeof high === "number" ? `${text(low)} to ${text(high)}` : undefined;
}

/** Such as `0.360 (0.350 to 0.370)`. */
export function estimateText({ mean, low, high }: Interval, text: (value: number) => string = figureText): string {
  if (mean === null) return "-";
  const range = rangeText(low, high, text);
  return range ? `${text(mean)} (${range})` : text(mean);
}

import { grouped } from "../count.ts";
import type { Estimate } from "./evaluation.ts";

/** Three decimals for a share and one for a count. A figure that is not 0 never shows as 0. */
export function figureText(value: number): string {
  const size = Math.abs(value);
  if (size >= 1000) return grouped(Math.round(value));
  if (size >= 10) return value.toFixed(1);
  return size > 1e-6 && size < 0.0005 ? value.toPrecision(1) : value.toFixed(3).replace(/^-(?=0\.0+$)/, "");
}

/** A difference, with its sign. */
export function signedText(value: number): string {
  const text = figureText(value);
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
export function estimateText({ mean, low, high }: Estimate, text: (value: number) => string = figureText): string {
  if (mean === null) return "-";
  const range = rangeText(low, high, text);
  return range ? `${text(mean)} (${range})` : text(mean);
}

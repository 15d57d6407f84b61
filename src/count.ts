/** A number with commas. Written out because loading Intl's data would cost every command tens of milliseconds. */
export function grouped(count: number | string): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ",");
}

/** "1 vote", "1,200 votes". */
export function countOf(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** Such as `a, b and c`. */
export function inWords(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")} and ${parts.at(-1)}`;
}

/** Such as `$1.20` or `$0.0031`. */
export function dollars(amount: number): string {
  return `$${amount === 0 || amount >= 0.1 ? amount.toFixed(2) : amount.toFixed(Math.min(8, 1 - Math.floor(Math.log10(amount))))}`;
}

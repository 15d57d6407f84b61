/** A number with commas. Written out because loading Intl's data would cost every command tens of milliseconds. */
export function grouped(count: number | string): string {
  return String(count).replace(/(?<!\.\d*)\B(?=(\d{3})+(\.|$))/g, ",");
}

/** "1 vote", "1,200 votes". */
export function countOf(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;
}

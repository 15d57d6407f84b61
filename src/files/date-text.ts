/** `2026-03-01`, with the time of day if there is one. */
export function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return "Invalid date";
  return date
    .toISOString()
    .replace(/(T00:00:00)?\.000Z|Z/, "")
    .replace("T", " ");
}

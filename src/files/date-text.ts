/** `2026-03-01`, with the time of day if there is one. Rounded to the second, as a workbook's fractions of a day need. */
export function dateText(date: Date): string {
  const rounded = new Date(Math.round(date.getTime() / 1000) * 1000);
  if (Number.isNaN(rounded.getTime())) return "Invalid date";
  return rounded.toISOString().replace(".000Z", "").replace("T00:00:00", "").replace("T", " ");
}

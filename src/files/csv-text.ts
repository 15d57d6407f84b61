export type Value = string | number | boolean | null;

export const BOM = "\ufeff";

/** What a spreadsheet would run. Text that already looks guarded is guarded again, so that reading can undo it. */
const FORMULA = /^'*(?:[\t\r]|\s*[=+\-@＝＋－＠])/;

const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;
const guard = (text: string): string => (FORMULA.test(text) ? `'${text}` : text);

export function unguard(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}

export function csvHeader(header: string[]): string {
  return `${BOM}${header.map((text) => (/[",;\t\r\n]/.test(text) ? quote(guard(text)) : guard(text))).join(",")}\r\n`;
}

/** All text is quoted, which tells it from numbers and marks the file as one whose guards are ours to undo. */
export function csvRow(row: Value[]): string {
  return `${row.map((value) => (typeof value === "string" && value !== "" ? quote(guard(value)) : (value ?? ""))).join(",")}\r\n`;
}

/**
 * Whether a file is laid out exactly as above: a BOM, a header quoted only where it must be, and all other text quoted
 * even where it need not be. Spreadsheets quote as little as they can and other tools quote the header too, so their
 * apostrophes are left alone.
 */
export function isOwnCsv(text: string, header: string[]): boolean {
  const start = csvHeader(header.map(unguard));
  if (!text.startsWith(start)) return false;
  const token = /(?<=[,\n])("[^",;\t\r\n]+")(?=[,\r])|"[^"]*"|,|\r\n|-?\d[\d.e+-]*|true|false/y;
  let hasNeedlessQuotes = false;
  for (token.lastIndex = start.length; token.lastIndex < text.length; ) {
    const match = token.exec(text);
    if (!match) return false;
    hasNeedlessQuotes ||= match[1] !== undefined;
  }
  return hasNeedlessQuotes;
}

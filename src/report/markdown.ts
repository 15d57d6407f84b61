import { printable } from "./printable.ts";
import type { Alignment } from "./text-table.ts";

/** Users' text as Markdown that shows just those characters: no markup, no link, and on GitHub no mention. */
export function markdownText(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&#$]|^[-+=]|(?<=^\d+)[.)](?= )|:(?=\/\/)|(?<=www)\./g, "\\$&")
    .replaceAll("@", "@&#8203;");
}

/** The first row is the header. */
export function markdownTable(rows: readonly (readonly string[])[], alignments: readonly Alignment[]): string {
  const [header = [], ...body] = rows.map((row) => row.map(markdownText));
  const rule = alignments.map((alignment) => (alignment === "right" ? "--:" : "---"));
  return [header, rule, ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function markdownList(lines: readonly string[]): string {
  return lines.map((line) => `- ${markdownText(line)}`).join("\n");
}

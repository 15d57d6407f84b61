import { grouped } from "../../src/count.ts";
import { DOORS, type Feature } from "./feature.ts";
import type { Assessment, Series } from "./gaps.ts";
import type { Language } from "./prose.ts";

const HEADINGS = { library: "Library", cli: "CLI", http: "HTTP", vertex: "Vertex", slack: "Slack", browser: "Browser" };

export interface Entry extends Assessment, Pick<Series, "door">, Partial<Pick<Series, "sizes" | "outcomes">> {
  feature: Feature;
  language: Language;
}

/** Markdown: a row for each feature and a column for each door, then every gap. */
export function matrixTable(entries: readonly Entry[]): string {
  const doors = DOORS.filter((door) => entries.some((entry) => entry.door === door));
  const rows = [...new Set(entries.map(({ feature }) => feature))].map((feature) => {
    const own = entries.filter((entry) => entry.feature === feature);
    const size = own.find(({ sizes }) => sizes)?.sizes?.[2];
    const cells = doors.map((door) => cellText(own.filter((entry) => entry.door === door)));
    return [feature.name, size ? `${grouped(size)} ${feature.usual.unit}` : "", ...cells];
  });
  const header = ["Feature", "Large input", ...doors.map((door) => HEADINGS[door])];
  const gaps = entries.flatMap(({ feature, door, language, gaps }) =>
    gaps.map((gap) => `- ${feature.name}, ${HEADINGS[door]}, ${language}: ${gap}`),
  );
  return [
    `Seconds on the clock, peak MB, and processor time against the baseline: ${[...new Set(entries.map(({ language }) => language))].join(" / ")}.`,
    "",
    `| ${header.join(" | ")} |`,
    `|${"---|".repeat(header.length)}`,
    ...rows.map((row) => `| ${row.join(" | ")} |`),
    "",
    ...(gaps.length > 0 ? gaps : ["No gaps."]),
    "",
  ].join("\n");
}

/** One entry for each language. */
function cellText(entries: readonly Entry[]): string {
  if (entries.length === 0) return "";
  const each = (show: (entry: Entry) => string | undefined): string =>
    entries.map((entry) => show(entry) ?? "–").join("/");
  const parts = [
    `${each(({ outcomes }) => outcomes?.[2].wall.toFixed(1))} s`,
    `${each(({ outcomes }) => outcomes?.[2].memory.toFixed(0))} MB`,
    ...(entries.some(({ ratio }) => ratio !== undefined) ? [`${each(({ ratio }) => ratio?.toFixed(1))}×`] : []),
  ];
  return entries.some(({ gaps }) => gaps.length > 0) ? `**${parts.join(", ")}**` : parts.join(", ");
}

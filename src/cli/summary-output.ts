import { countOf } from "../count.ts";
import { summaryText } from "../report/summary-text.ts";
import type { DatasetName } from "../store/datasets.ts";
import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import type { Summary } from "../verdict/summary.ts";
import type { Language } from "../verdict/wording.ts";
import { datasetCommandLine } from "./with-services.ts";

/** A stored dataset's summary, ending in the command that frees a test that waits for raters. */
export function summaryWithOffer(
  dataset: DatasetName,
  summary: Summary,
  language: Language = "en",
  diagnostics?: Diagnostics,
): string {
  const text = summaryText(summary, language, diagnostics);
  const raters = summary.progress?.suggestedRaters;
  if (!raters) return text;
  const offer =
    language === "ja" ? `評価者${raters}人で判定するには:` : `To decide with ${countOf(raters, "rater")} instead:`;
  return `${text}\n${offer} ${datasetCommandLine("set", dataset, "--raters", String(raters))}`;
}

import { changeSettings } from "../../blind/settings.ts";
import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import type { Language } from "../../verdict/wording.ts";
import { createOutput } from "../output.ts";
import { postWhatIsDue } from "../slack-feed.ts";
import { summaryWithOffer } from "../summary-output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

export function close(words: string[], flags: DatasetFlags & { reopen?: boolean; language?: Language }): Promise<void> {
  return withDataset(words, flags, async (services, { id }) => {
    const dataset = await changeSettings(services, id, { closed: !flags.reopen });
    const summary = await summarizeDataset(services, dataset);
    createOutput(flags).result(summary, () =>
      flags.reopen
        ? "The test is open again, with the same links."
        : summaryWithOffer(dataset, summary, flags.language),
    );
    await postWhatIsDue(services, dataset);
  });
}

import { changeSettings } from "../../blind/settings.ts";
import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import { createOutput } from "../output.ts";
import { postWhatIsDue } from "../slack-feed.ts";
import { summaryWithOffer } from "../summary-output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

export function close(words: string[], flags: DatasetFlags & { reopen?: boolean }): Promise<void> {
  return withDataset(words, flags, async (services, { id }) => {
    const dataset = await changeSettings(services, id, { closed: !flags.reopen });
    const summary = await summarizeDataset(services, dataset);
    createOutput(flags).result(summary, () =>
      flags.reopen ? "The test is open again, with the same links." : summaryWithOffer(dataset, summary),
    );
    await postWhatIsDue(services, dataset);
  });
}

import { changeSettings, type Settings } from "../../blind/settings.ts";
import { summarizeDataset } from "../../blind/summarize-dataset.ts";
import { describePlan } from "../../report/describe-import.ts";
import { printable } from "../../report/printable.ts";
import { createOutput } from "../output.ts";
import { describeSlackFeed, postWhatIsDue } from "../slack-feed.ts";
import { summaryWithOffer } from "../summary-output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

/** With no setting given, this shows those that the dataset has. */
export function set(words: string[], flags: DatasetFlags & Settings): Promise<void> {
  return withDataset(words, flags, async (services, { id }) => {
    const dataset = await changeSettings(services, id, flags);
    const summary = await summarizeDataset(services, dataset);
    const { workspace, name, question, guidelines, expectedRaters: raters, votesPerItem, slackChannel } = dataset;
    const points: number[] | null = JSON.parse(dataset.points ?? "null");
    createOutput(flags).result(
      { workspace, name, question, guidelines, raters, votesPerItem, points, slackChannel },
      () =>
        [
          question && `Question: ${printable(question)}`,
          guidelines && `Guidelines: ${printable(guidelines)}`,
          points && `Borda points: ${points.join(", ")}`,
          describePlan(dataset),
          describeSlackFeed(dataset),
          summary.votes > 0 && `\n${summaryWithOffer(dataset, summary)}`,
        ]
          .filter(Boolean)
          .join("\n"),
    );
    await postWhatIsDue(services, dataset);
  });
}

import { basename } from "node:path";
import { countOf } from "../../count.ts";
import { printable } from "../../report/printable.ts";
import type { VoteFile } from "../../tally/read-votes.ts";
import { type TallyOptions, tallyVotes } from "../../tally/tally-votes.ts";
import type { Language } from "../../verdict/wording.ts";
import { createOutput, type OutputFlags, warn } from "../output.ts";
import { checkSummaryPaths, summaryJson, writeSummary } from "../write-summary.ts";

interface TallyFlags extends OutputFlags, Omit<TallyOptions, "answers" | "columns"> {
  answers?: string;
  column?: TallyOptions["columns"];
  diagnostics?: boolean;
  out?: string[];
  language: Language;
}

export async function tally(path: string, flags: TallyFlags): Promise<void> {
  const { out = [], language, judgeVotes = [] } = flags;
  const others = [...judgeVotes, ...(flags.answers === undefined ? [] : [flags.answers])];
  checkSummaryPaths(out, [path, ...others]);
  const answers =
    flags.answers === undefined
      ? undefined
      : await (await import("../../files/read-table.ts")).readTable(flags.answers);
  const { summary, diagnose, files, warnings } = await tallyVotes(path, { ...flags, columns: flags.column, answers });
  const output = createOutput(flags);
  output.say(`${files.map(describeFile).join("\n")}${flags.json ? "" : "\n"}`);
  warnings.forEach(warn);

  const inJson = flags.diagnostics === true || others.length > 0;
  const diagnostics = inJson || !flags.json || out.length > 0 ? diagnose() : undefined;
  const result = { title: basename(path), summary, diagnostics, inJson };
  const view = flags.json ? undefined : await import("../../report/summary-text.ts");
  output.result(summaryJson(result), () => view!.summaryText(summary, language, diagnostics));
  for (const file of out) {
    await writeSummary(file, result, language);
    output.wrote(file);
  }
}

function describeFile({ name, rankings, roles }: VoteFile): string {
  const columns = roles.map(([role, header]) => (role === header ? role : `${role} (${header})`));
  return printable(`${name}: ${countOf(rankings.length, "vote")}, from the columns ${columns.join(", ")}.`);
}

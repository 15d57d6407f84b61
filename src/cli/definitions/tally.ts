import type { Command } from "commander";
import { VOTE_ROLES, type VoteRole } from "../../tally/vote-columns.ts";
import { languageOption, outOption } from "../options/output-options.ts";
import { collect, parsePoints, parseRoleAndHeader } from "../options/parse-values.ts";
import { addFileOptions } from "../options/table-options.ts";
import { addCommand } from "./add-command.ts";

type Columns = Partial<Record<VoteRole, string>>;

export function addTallyCommand(program: Command): void {
  const tally = addCommand(
    program,
    "tally",
    "say which model won, from votes gathered elsewhere",
    "tally votes.csv",
    "tally votes.csv --judge-votes judge.csv --out report.html",
  )
    .argument("<votes>", "a file of item,rater,left,right,winner or of item,rater,model,rank (or score)")
    .option("--final", "state that the number of votes was fixed before anyone saw a result")
    .option("--judge-votes <file>", "check a judge's votes against these; repeatable", collect)
    .option("--answers <table>", "the answers that were voted on, for length bias and tags")
    .option("--diagnostics", "add the diagnostics to the JSON, as --judge-votes and --answers do")
    .option("--points <5,2,1>", "Borda points for each place", parsePoints)
    .option("--column <role=header>", "give a column its role, such as item, rater or score; repeatable", addColumn);
  addFileOptions(tally)
    .addOption(outOption("its tables"))
    .addOption(languageOption("of the summary").default("en"))
    .action(async (votes, flags) => (await import("../commands/tally.ts")).tally(votes, flags));
}

function addColumn(value: string, columns: Columns = {}): Columns {
  const [role, header] = parseRoleAndHeader(value, VOTE_ROLES);
  return { ...columns, [role]: header };
}

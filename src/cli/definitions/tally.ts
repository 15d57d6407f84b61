import { type Command, InvalidArgumentError } from "commander";
import { VOTE_ROLES, type VoteRole } from "../../tally/vote-columns.ts";
import { addCommand } from "../add-command.ts";
import { collect, languageOption, parsePoints } from "../flags.ts";

type Columns = Partial<Record<VoteRole, string>>;

export function addTallyCommand(program: Command): void {
  addCommand(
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
    .option("--column <role=header>", "give a column its role, such as item, rater or score; repeatable", addColumn)
    .option("--sheet <name>", "the workbook's sheet, by name or number")
    .option("--encoding <name>", "the file's encoding, such as utf-8 or shift_jis (default: detected)")
    .option("--out <file>", "also write it as .html, .md, .json, .csv, .xlsx or .jsonl")
    .addOption(languageOption("the language of the text").default("en"))
    .action(async (votes, flags) => (await import("../commands/tally.ts")).tally(votes, flags));
}

function addColumn(value: string, columns: Columns = {}): Columns {
  const [, name = "", header] = /^([^=]*)=(.+)$/s.exec(value) ?? [];
  const role = VOTE_ROLES.find((candidate) => candidate === name.trim().toLowerCase());
  if (role && header) return { ...columns, [role]: header };
  throw new InvalidArgumentError(`Write ROLE=HEADER, where ROLE is one of ${VOTE_ROLES.join(", ")}.`);
}

import { basename } from "node:path";
import { countOf } from "../count.ts";
import { badInput } from "../table/grid.ts";
import type { Table } from "../table/table.ts";
import { diagnose } from "../verdict/diagnostics/diagnose.ts";
import type { Diagnostics } from "../verdict/diagnostics/diagnostics.ts";
import type { ItemFacts, JudgeEvidence } from "../verdict/diagnostics/evidence.ts";
import { type SummarizeOptions, summarizeIndexed } from "../verdict/summarize.ts";
import type { Summary } from "../verdict/summary.ts";
import { itemKey, type Register } from "./current-row.ts";
import { createRegister, type ReadVotesOptions, readVotes, type VoteFile } from "./read-votes.ts";

/** More raters than this in a judge's file means that it is the people's. */
const MOST_JUDGES = 20;

export interface TallyOptions extends ReadVotesOptions, SummarizeOptions {
  /** Files of judges' votes on the same answers. They are checked against the people's, and never added to them. */
  judgeVotes?: readonly string[];
  /** The answers that were voted on, for their lengths and tags. */
  answers?: Table;
}

export interface Tally {
  summary: Summary;
  /** Worked out on request, as the leaderboard does not need it. */
  diagnose(): Diagnostics;
  /** The people's first. */
  files: VoteFile[];
  warnings: string[];
}

/** The summary of votes that were gathered elsewhere. */
export async function tallyVotes(path: string, options: TallyOptions = {}): Promise<Tally> {
  const register = createRegister();
  const people = await readVotes(path, options, register);
  const summary = summarizeIndexed(people, options);
  const files = [people];
  const judgeOptions = { columns: options.columns, mayLackColumns: true };
  for (const judgePath of options.judgeVotes ?? []) files.push(await readVotes(judgePath, judgeOptions, register));
  if (files.length > 1 || options.answers) files.forEach(requireItems);
  const judges = files.slice(1).flatMap(judgesOf);
  const items = factsOf(people, register, options.answers);
  const evidence = {
    models: register.models.list,
    raters: people.raters.map((name) => ({ name })),
    votes: people.rankings,
    asShown: people.asShown,
    items: items.length > 0 ? items : undefined,
    judges,
  };
  return { summary, diagnose: () => diagnose(summary, evidence), files, warnings: files.flatMap((it) => it.warnings) };
}

function requireItems({ name, roles }: VoteFile): void {
  if (roles.some(([role]) => role === "item")) return;
  throw badInput(name, "it has no item column, so its votes cannot be matched with another file. Add one.");
}

function judgesOf({ name, raters, rankings, asShown }: VoteFile): JudgeEvidence[] {
  if (raters.length > MOST_JUDGES) {
    const many = `it names ${countOf(raters.length, "rater")}, and --judge-votes takes at most ${MOST_JUDGES} judges`;
    throw badInput(name, `${many}. Give the people's votes first, and the judge's after --judge-votes.`);
  }
  return raters.map((judge, index) => ({
    name: judge || basename(name),
    votes: rankings.filter(({ rater }) => rater === index),
    asShown,
  }));
}

/** By item. The table's items are found by id, or else by prompt. */
function factsOf(people: VoteFile, register: Register, answers: Table | undefined): (ItemFacts | undefined)[] {
  const facts = people.tags.map((tag): ItemFacts => ({ tag }));
  if (!answers) return facts;
  const columns = register.models.list.map((_, model) =>
    answers.models.find((it) => register.models.find(it) === model),
  );
  let matched = 0;
  for (const { id, prompt, tag, answers: texts } of answers.items) {
    const item = register.items.get(itemKey(id)) ?? register.items.get(itemKey(prompt));
    if (item === undefined) continue;
    matched++;
    const lengths = columns.map((column) => (column === undefined ? null : (texts[column]?.length ?? null)));
    facts[item] = { tag: facts[item]?.tag ?? tag, lengths };
  }
  if (matched > 0 && columns.filter((column) => column !== undefined).length > 1) return facts;
  const lacking = matched === 0 ? "no id or prompt that is an item" : "fewer than two of the models";
  throw badInput(
    answers.files[0]!.name,
    `it has ${lacking} in ${people.name}, so these are not the answers that were voted on.`,
  );
}

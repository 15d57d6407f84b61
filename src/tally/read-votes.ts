import type { GridOptions } from "../files/grid-options.ts";
import { scanGrid } from "../files/read-grid.ts";
import { badInput, type Cell } from "../table/grid.ts";
import { listed, quoted } from "../table/quoted.ts";
import { indexOf, type Ranking } from "../verdict/ranking.ts";
import type { IndexedVotes } from "../verdict/summarize.ts";
import { answerVotes } from "./answer-votes.ts";
import { CurrentRow, type Register } from "./current-row.ts";
import { ItemLabels } from "./item-labels.ts";
import { Names } from "./names.ts";
import { pairVotes } from "./pair-votes.ts";
import { findVoteColumns, isVoteHeader, type VoteRole, voteKey } from "./vote-columns.ts";

export interface ReadVotesOptions extends Pick<GridOptions, "sheet" | "encoding"> {
  /** Headers by role, in place of those that would be found. */
  columns?: Partial<Record<VoteRole, string>>;
  /** Whether to do without those of them that the file does not have. */
  mayLackColumns?: boolean;
}

export interface VoteFile extends IndexedVotes {
  name: string;
  /** The headers that were read, by role. */
  roles: [VoteRole, string][];
  /** Whether the file tells in which order the answers were shown. */
  asShown: boolean;
  /** By item. */
  tags: (string | undefined)[];
  warnings: string[];
}

export function createRegister(): Register {
  return { models: new Names(), items: new Map() };
}

/** Files that are read with one register give the same indexes to the same models and items. */
export async function readVotes(path: string, options: ReadVotesOptions, register: Register): Promise<VoteFile> {
  const chosen = Object.entries(options.columns ?? {});
  const isHeader = (text: string): boolean => isVoteHeader(text) || chosen.some(([, header]) => header === text.trim());
  const { row, form, gatherer, groups, tags } = await scanGrid(path, { ...options, isHeader }, (head) => {
    const present = chosen.filter(([, header]) => head.header.some((text) => voteKey(text) === voteKey(header)));
    const columns = findVoteColumns(head, options.mayLackColumns ? Object.fromEntries(present) : options.columns);
    const row = new CurrentRow(head, columns, register);
    const gatherer = columns.form === "pairs" ? pairVotes(row) : answerVotes(row);
    const [groups, tags] = [new ItemLabels(row, "group"), new ItemLabels(row, "tag")];
    function add(cells: Cell[], line: number): void {
      row.moveTo(cells, line);
      gatherer.add();
      groups.add();
      tags.add();
    }
    return { add, row, form: columns.form, gatherer, groups, tags };
  });
  const { head, at, raters } = row;
  const rankings = gatherer.finish();
  if (!rankings.some(({ places }) => places.length > 1)) {
    const passedOver = row.warnings.map((warning) => `\n${warning}`).join("");
    throw badInput(head.name, `no vote in it compares two models on one item.${passedOver}`);
  }
  applyGroups(rankings, groups.byItem);
  const variants = [register.models, raters].flatMap(describeVariants);
  return {
    name: head.name,
    models: [...register.models.list],
    raters: raters.list,
    rankings,
    roles: Object.entries(at).flatMap(([role, column]) =>
      column === undefined ? [] : [[role as VoteRole, head.header[column]!]],
    ),
    asShown: form === "pairs" || at.shown !== undefined,
    tags: tags.byItem,
    warnings: [...head.warnings, ...row.warnings, ...variants, ...groups.warnings, ...tags.warnings],
  };
}

function applyGroups(rankings: Ranking[], groups: readonly (string | undefined)[]): void {
  if (groups.length === 0) return;
  const indexes = new Map<string, number>();
  for (const vote of rankings) {
    const group = groups[vote.item];
    vote.group = indexOf(indexes, group === undefined ? `item ${vote.item}` : `group ${group}`);
  }
}

/** Each is told of once, though a register serves several files. */
function describeVariants({ variants }: Names): string[] {
  const taken = Array.from(variants, ([variant, name]) => `${quoted(variant)} as ${quoted(name)}`);
  variants.clear();
  return taken.length === 0 ? [] : [`Read ${listed(taken)}.`];
}

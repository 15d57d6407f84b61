import type { GridOptions } from "../files/grid-options.ts";
import { readGrid } from "../files/read-grid.ts";
import { badInput, scalarText } from "../table/grid.ts";
import { listed, quoted } from "../table/phrases.ts";
import { indexOf, type Ranking } from "../verdict/ranking.ts";
import type { IndexedVotes } from "../verdict/summarize.ts";
import { answerVotes } from "./answer-votes.ts";
import { Names } from "./names.ts";
import { pairVotes } from "./pair-votes.ts";
import { findVoteColumns, isVoteHeader, type VoteRole, voteKey } from "./vote-columns.ts";
import { itemKey, type Register, VoteRows } from "./vote-rows.ts";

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
  const grid = await readGrid(path, { ...options, isHeader });
  const present = chosen.filter(([, header]) => grid.header.some((text) => voteKey(text) === voteKey(header)));
  const columns = findVoteColumns(grid, options.mayLackColumns ? Object.fromEntries(present) : options.columns);
  const rows = new VoteRows(grid, columns, register);
  const rankings = columns.form === "pairs" ? pairVotes(rows) : answerVotes(rows);
  if (!rankings.some(({ places }) => places.length > 1)) {
    const passedOver = rows.warnings.map((warning) => `\n${warning}`).join("");
    throw badInput(grid.name, `no vote in it compares two models on one item.${passedOver}`);
  }
  const warnings = [...grid.warnings, ...rows.warnings, ...[register.models, rows.raters].flatMap(describeVariants)];
  const [groups, tags] = (["group", "tag"] as const).map((role) => labelsOf(rows, role, warnings));
  applyGroups(rankings, groups!);
  return {
    name: grid.name,
    models: [...register.models.list],
    raters: rows.raters.list,
    rankings,
    roles: Object.entries(columns.at).flatMap(([role, at]) =>
      at === undefined ? [] : [[role as VoteRole, grid.header[at]!]],
    ),
    asShown: columns.form === "pairs" || columns.at.shown !== undefined,
    tags: tags!,
    warnings,
  };
}

/** By item. A column that gives one item two labels describes something else, such as the rater, and is not used. */
function labelsOf(rows: VoteRows, role: "group" | "tag", warnings: string[]): (string | undefined)[] {
  const { grid, at, register } = rows;
  const column = at[role];
  if (column === undefined) return [];
  const names = new Names();
  const labels: (string | undefined)[] = [];
  for (let row = 0; row < grid.rows.length; row++) {
    const text = scalarText(grid.rows[row]![column]);
    const item = at.item === undefined ? row : register.items.get(itemKey(rows.text(row, at.item)));
    if (!text?.trim() || item === undefined) continue;
    const label = names.list[names.indexOf(text)]!;
    labels[item] ??= label;
    if (labels[item] === label) continue;
    warnings.push(
      `${grid.name}: ${quoted(grid.header[column]!)} is not used as the ${role}, as it differs within an item.`,
    );
    return [];
  }
  return labels;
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

import { unzipSync, zipSync } from "fflate";
import { badInput } from "../table/grid.ts";
import { checkLimit } from "../table/limits.ts";
import { columnIndex, withAddresses } from "./with-addresses.ts";

/** What read-excel-file does not tell about a sheet. Rows and columns count from 0. */
export interface SheetFacts {
  hidden: boolean;
  /** The extent of the cells that hold a value. */
  rowCount: number;
  columnCount: number;
  /** The number of the last row, with a value or without. */
  lastRow: number;
  /** The first cell whose formula has no result saved, such as `B2`. */
  uncalculated?: string;
  merges: { top: number; bottom: number; column: number }[];
}

export interface Workbook {
  /** The workbook again, unpacked within the limit, with every cell's address and with error values as text. */
  bytes: Buffer;
  /** In the order of their tabs. */
  sheets: SheetFacts[];
}

const TAG = "(?:\\w+:)?";

/** The markup is ASCII, so Latin-1 searches it and keeps every other byte as it is. */
const markupOf = (part: Uint8Array | undefined): string =>
  part ? Buffer.from(part.buffer, part.byteOffset, part.length).toString("latin1") : "";
const tags = (markup: string, name: string): string[] =>
  markup.match(new RegExp(`<${TAG}${name}\\s[^<>]*>`, "g")) ?? [];
const attribute = (tag: string, name: string): string => new RegExp(`\\s${name}=["']([^"']*)`).exec(tag)?.[1] ?? "";

/**
 * Looks at a workbook before read-excel-file does, which would unpack any amount, and would read error values, merged
 * cells and formulas that were never calculated as empty.
 */
export function openWorkbook(bytes: Buffer, name: string): Workbook {
  let unpacked = 0;
  const isNeeded = (path: string): boolean => /^xl\/.*\.(xml|rels)$/.test(path);
  unzipSync(bytes, {
    filter({ name: path, size, originalSize }): boolean {
      if (isNeeded(path)) unpacked += Math.max(size, originalSize);
      return false;
    },
  });
  checkLimit("unpackedBytes", unpacked, name);
  const parts = unzipSync(bytes, { filter: (file) => isNeeded(file.name) });
  for (const part of Object.values(parts)) checkLongRuns(markupOf(part), name);
  const workbook = markupOf(parts["xl/workbook.xml"]);
  if (workbook === "")
    throw badInput(name, "this is a zip archive, but not an .xlsx workbook. Save the table as .xlsx or CSV.");

  const relations = tags(markupOf(parts["xl/_rels/workbook.xml.rels"]), "Relationship");
  const targets = new Map(relations.map((tag) => [attribute(tag, "Id"), attribute(tag, "Target")]));
  // XlsxWriter saves 0 for every formula, and asks for all to be calculated on opening.
  const zeroIsPlaceholder = /fullCalcOnLoad=["'](1|true)/.test(workbook);
  const seen = new Set<string>();
  const sheets = tags(workbook, "sheet").map((tag): SheetFacts => {
    const path = `xl/${targets.get(attribute(tag, "\\w+:id"))?.replace(/^\/?xl\//, "")}`;
    if (seen.has(path)) throw new Error("two sheets share their cells");
    seen.add(path);
    const saved = markupOf(parts[path]);
    const markup = withAddresses(saved, name);
    if (markup !== saved || markup.includes(' t="e"'))
      parts[path] = Buffer.from(markup.replace(/(<(?:\w+:)?c\s[^<>]*)t="e"/g, '$1t="str"'), "latin1");
    return { hidden: /hidden/i.test(attribute(tag, "state")), ...inspectSheet(markup, zeroIsPlaceholder) };
  });
  const repacked = zipSync(parts, { level: 0 });
  return { bytes: Buffer.from(repacked.buffer, repacked.byteOffset, repacked.length), sheets };
}

/** read-excel-file goes over an unfinished tag or text again for each piece of it, in ever smaller pieces. */
function checkLongRuns(markup: string, name: string): void {
  for (const [run] of markup.matchAll(/<[^<]{100000}[^<]*/g)) {
    if (!/^<(?:\w+:)?[tvf](?:\s[^>]{0,100})?>/.test(run)) throw new Error("its markup is damaged");
    // A character takes up to three bytes.
    checkLimit("cellLength", run.length / 3, name);
  }
}

function inspectSheet(markup: string, zeroIsPlaceholder: boolean): Omit<SheetFacts, "hidden"> {
  const facts: Omit<SheetFacts, "hidden"> = { rowCount: 0, columnCount: 0, lastRow: 0, merges: [] };
  const cells = /<(?:\w+:)?(?:row|c)\s(?=[^<>]*>)(?:[^<>]*?\s)?r=["']([A-Z]*)(\d+)["'][^<>]*>(\s*<(?:\w+:)?f[\s>/])?/g;
  for (const { 0: tag, 1: letters = "", 2: row, 3: formula, index } of markup.matchAll(cells)) {
    facts.lastRow = Math.max(facts.lastRow, Number(row));
    if (letters === "" || (!formula && tag.endsWith("/>"))) continue;
    facts.rowCount = Math.max(facts.rowCount, Number(row));
    facts.columnCount = Math.max(facts.columnCount, columnIndex(letters) + 1);
    if (!formula || facts.uncalculated) continue;
    // Excel keeps a formula under 8,192 characters, but a long answer saved as one may be 32,767.
    const cell = markup.slice(index, index + 200_000).split(/(?!^)<\/?(?:\w+:)?(?:row|c)[\s>]/, 1)[0]!;
    const result = /<(?:\w+:)?v(?:\s[^<>]*)?>([^<]+)/.exec(cell)?.[1];
    const isEmptyText = attribute(tag, "t") === "str" && /<(?:\w+:)?v[\s>/]/.test(cell);
    if (result === undefined ? !isEmptyText : result === "0" && zeroIsPlaceholder)
      facts.uncalculated = `${letters}${row}`;
  }
  for (const tag of tags(markup, "mergeCell")) {
    const [, letters, top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(attribute(tag, "ref")) ?? [];
    if (letters) facts.merges.push({ top: Number(top) - 1, bottom: Number(bottom) - 1, column: columnIndex(letters) });
  }
  return facts;
}

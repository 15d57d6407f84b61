import type { Figure } from "../figures.ts";
import { measureInTurns, measureProcess } from "../measure-process.ts";
import { BARE_ENV, runCommand } from "./doors.ts";
import type { Cell } from "./feature.ts";
import { tableFile } from "./inputs.ts";

const ROUNDS = 11;

/** Medians on the clock. `cell` is of 100 rows. */
export async function timeStartUp(cell: Cell): Promise<Figure[]> {
  const table = await tableFile(cell, "texts");
  const { node, version, help, scoring } = await measureInTurns(ROUNDS, {
    node: () => measureProcess([process.execPath, cell.folder.write("empty.mjs", "")], cell.folder.path, BARE_ENV),
    version: () => runCommand(cell, ["--version"]),
    help: () => runCommand(cell, ["--help"]),
    scoring: () => runCommand(cell, ["eval", table]),
  });
  return [
    { job: "bare Node", value: 1000 * node.wall, unit: "ms" },
    { job: "--version, beyond that", value: 1000 * (version.wall - node.wall), unit: "ms", atMost: 40 },
    { job: "--help, beyond that", value: 1000 * (help.wall - node.wall), unit: "ms", atMost: 40 },
    { job: "eval on 100 rows, six metrics", value: 1000 * scoring.wall, unit: "ms", atMost: 300 },
  ];
}

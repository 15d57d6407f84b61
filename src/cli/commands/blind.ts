import { parse } from "node:path";
import { importTable, NeedsNewDataset } from "../../blind/import-table.ts";
import type { Settings } from "../../blind/settings.ts";
import { TastetestError } from "../../errors.ts";
import { findHome } from "../../files/home.ts";
import { readTable } from "../../files/read-table.ts";
import { describeImport } from "../../report/describe-import.ts";
import { describeTable } from "../../report/describe-table.ts";
import { parseLabel } from "../../store/datasets.ts";
import type { ServeFlags } from "../flags.ts";
import { describeLinks, describeQrCode, describeReach, findLinks } from "../links-output.ts";
import { commandLine, createOutput, type OutputFlags, warn } from "../output.ts";
import { runServer } from "../run-server.ts";
import { type TableFlags, toReadTableOptions } from "../table-options.ts";
import { withServices } from "../with-services.ts";

interface BlindFlags extends OutputFlags, ServeFlags, TableFlags, Settings {
  name?: string;
  workspace: string;
  like?: string;
}

export async function blind(files: string[], flags: BlindFlags): Promise<void> {
  const output = createOutput(flags);
  const home = findHome(process.env);
  const imported = await storeTable(home, files, flags);
  output.say(`\n${describeImport(imported)}`);

  const { dataset } = imported;
  await withServices(home, (services) =>
    runServer(services, home, flags, async (serving) => {
      const links = await findLinks(services.store.db, dataset, serving);
      const { url, ownerToken } = serving;
      const qrCode = flags.json ? [] : await describeQrCode(links, serving);
      output.result({ url, ownerToken, workspace: dataset.workspace, dataset: dataset.name, ...links }, () =>
        ["", describeLinks(links, serving), ...qrCode, "", describeReach(serving)].join("\n"),
      );
    }),
  );
}

/** Apart from serving, so that the table's memory is free again while the server runs. */
async function storeTable(home: string, files: string[], flags: BlindFlags): ReturnType<typeof importTable> {
  const table = await readTable(files, toReadTableOptions(flags));
  createOutput(flags).say(describeTable(table));
  table.warnings.forEach(warn);

  const name = flags.name ?? parse(table.files[0]!.name).name;
  const like = flags.like === undefined ? undefined : parseLabel(flags.like, flags.workspace);
  try {
    return await withServices(home, (services) => importTable(services, table, { ...flags, name, like }));
  } catch (error) {
    if (!(error instanceof NeedsNewDataset)) throw error;
    const command = commandLine(...withoutNames(process.argv.slice(2)), "--name", error.freeName, "--like", name);
    const message = `${error.message}\nTo start a new test with the same settings:\n  ${command}`;
    throw new TastetestError(error.code, message);
  }
}

function withoutNames(words: readonly string[]): string[] {
  const isFlag = (word = ""): boolean => word === "--name" || word === "--like";
  return words.filter((word, at) => !isFlag(word.split("=")[0]) && !isFlag(words[at - 1]));
}

import { parse } from "node:path";
import { type Import, importTable, NeedsNewDataset } from "../../blind/import-table.ts";
import type { Services } from "../../blind/services.ts";
import type { Settings } from "../../blind/settings.ts";
import { TastetestError } from "../../errors.ts";
import { findHome } from "../../files/home.ts";
import { readTable } from "../../files/read-table.ts";
import { describeImport } from "../../report/describe-import.ts";
import { describeTable } from "../../report/describe-table.ts";
import { parseLabel } from "../../store/datasets.ts";
import type { DatasetRow } from "../../store/schema.ts";
import type { Table } from "../../table/table.ts";
import type { Language } from "../../verdict/wording.ts";
import { describeLinks, describeQrCode, describeReach, findLinks } from "../links-output.ts";
import type { JudgeFlags } from "../options/judge-options.ts";
import type { ServeFlags } from "../options/serve-options.ts";
import { type TableFlags, toReadTableOptions } from "../options/table-options.ts";
import { commandLine, createOutput, type OutputFlags, warn } from "../output.ts";
import type { Serving } from "../run-server.ts";
import { startSlackFeed } from "../slack-feed.ts";
import { collectGarbage, keepHeapSmall } from "../small-heap.ts";
import { withJudge } from "../with-judge.ts";
import { datasetCommandLine, withServices } from "../with-services.ts";

interface BlindFlags extends OutputFlags, ServeFlags, JudgeFlags, TableFlags, Settings {
  name?: string;
  workspace: string;
  like?: string;
  images?: string;
  language?: Language;
}

export async function blind(files: string[], flags: BlindFlags): Promise<void> {
  keepHeapSmall();
  const output = createOutput(flags);
  const home = findHome(process.env);
  let table: Table | undefined = await readTable(files, toReadTableOptions(flags));
  collectGarbage();
  output.say(describeTable(table));
  table.warnings.forEach(warn);

  const judging = flags.judge === undefined ? undefined : await import("../judge-beside-raters.ts");
  if (judging && flags.images !== undefined) {
    throw new TastetestError("bad_input", "The judge reads only text, so it cannot be used with --images.");
  }
  await withServices(home, async (services) => {
    if (flags.dryRun) return judging!.priceJudging(services, table!, flags);
    // A mistyped judge or a missing key is reported before anything is stored.
    await withJudge(services, flags, async (judge) => {
      const imported = await storeTable(services, table!, flags);
      // The server runs for days, and has no use for the table.
      table = undefined;
      output.say(`\n${describeImport(imported)}`);
      const slackNote = await startSlackFeed(services, imported, flags);
      if (slackNote) output.say(`  ${slackNote}`);

      const { dataset } = imported;
      if (dataset.closed)
        output.say(`  The test is closed. To take votes again: ${datasetCommandLine("close", dataset, "--reopen")}`);
      // The bill is agreed before the server starts, which is when invitations go out.
      const startJudging = await judging?.prepareJudging(services, dataset, judge!, flags);
      const { runServer } = await import("../run-server.ts");
      await runServer(services, home, flags, judge, async (serving) => {
        await printLinks(services, dataset, serving, flags);
        startJudging?.(serving.stopping);
      }).catch((error: Error) => {
        if ((error.cause as NodeJS.ErrnoException | undefined)?.code !== "EADDRINUSE") throw error;
        const hint = `If it is tastetest serving this folder, it serves this test too. For the links: ${datasetCommandLine("invite", dataset)}`;
        throw new TastetestError("bad_input", `${error.message}\n${hint}`);
      });
    });
  });
}

async function printLinks(
  { store }: Services,
  dataset: DatasetRow,
  serving: Serving,
  flags: OutputFlags,
): Promise<void> {
  const links = await findLinks(store.db, dataset, serving);
  const { url, ownerToken } = serving;
  const qrCode = flags.json ? [] : await describeQrCode(links, serving);
  createOutput(flags).result({ url, ownerToken, workspace: dataset.workspace, dataset: dataset.name, ...links }, () =>
    ["", describeLinks(dataset, links, serving), ...qrCode, "", describeReach(serving)].join("\n"),
  );
}

async function storeTable(services: Services, table: Table, flags: BlindFlags): Promise<Import> {
  const name = flags.name ?? parse(table.files[0]!.name).name;
  const like = flags.like === undefined ? undefined : parseLabel(flags.like, flags.workspace);
  try {
    return await importTable(services, table, { ...flags, name, like });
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

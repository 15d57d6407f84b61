import { parse } from "node:path";
import { connectArgilla } from "../../argilla/client.ts";
import { type Push, type PushOptions, pushTable } from "../../argilla/push-table.ts";
import { checkSecret, createSeals } from "../../argilla/seal.ts";
import { countOf } from "../../count.ts";
import { TastetestError } from "../../errors.ts";
import { readTable } from "../../files/read-table.ts";
import { describeTable } from "../../report/describe-table.ts";
import { printable } from "../../report/printable.ts";
import type { Table } from "../../table/table.ts";
import { languageOf } from "../../ui/text/language-of.ts";
import { ensureSecret, secretPath } from "../argilla-secret.ts";
import { type TableFlags, toReadTableOptions } from "../options/table-options.ts";
import { commandLine, createOutput, type OutputFlags, warn } from "../output.ts";

type PushFlags = OutputFlags & TableFlags & Partial<PushOptions>;

export async function push(files: string[], flags: PushFlags): Promise<void> {
  const output = createOutput(flags);
  const argilla = connectArgilla(process.env);
  const table = await readTable(files, toReadTableOptions(flags));
  output.say(describeTable(table));
  table.warnings.forEach(warn);
  const name = flags.name ?? nameFor(table);
  const secret = ensureSecret();
  checkSecret(secret);

  const pushed = await pushTable(argilla, createSeals(secret), table, {
    ...flags,
    name,
    language: flags.language ?? languageOf(flags.question ?? table.items[0]?.prompt ?? "") ?? "en",
    random: () => crypto.getRandomValues(new Uint32Array(1))[0]! / 2 ** 32,
    onProgress: (sent, total) => {
      if (sent < total) output.say(`  Sent ${sent} of ${countOf(total, "item")}`);
    },
  }).catch((error: TastetestError) => {
    if (error.code !== "unavailable") throw error;
    throw new TastetestError(
      error.code,
      `${error.message}\nRun the same command again to go on from where it stopped.`,
    );
  });
  output.result(pushed, () => describePush(pushed));
}

/** Raters see the name, and files are often named after their models. */
function nameFor({ files, models }: Table): string {
  const { name } = parse(files[0]!.name);
  // A name of a letter or two is part of too many words to give anything away.
  const named = models.find((model) => model.length > 2 && name.toLowerCase().includes(model.toLowerCase()));
  if (named === undefined) return name;
  throw new TastetestError(
    "bad_input",
    `Raters would see the name "${name}", which gives "${named}" away. Choose one with --name.`,
  );
}

function describePush({
  workspace,
  dataset,
  url,
  items,
  added,
  absent,
  incomplete,
  masked,
  votesPerItem,
}: Push): string {
  const kept = secretPath();
  const lines = [
    votesPerItem === null
      ? "Every member of the workspace gets every item."
      : `Each item is offered until it has ${countOf(votesPerItem, "vote")}.`,
    masked > 0 && `Masked for raters: the name in ${countOf(masked, "answer")}.`,
    incomplete > 0 && `Left out: ${countOf(incomplete, "item")} with fewer than two answers.`,
    absent > 0 && `Kept ${countOf(absent, "record")} that this table no longer has.`,
    kept && `Keep ${kept}: without it the votes cannot be counted.`,
  ];
  return [
    "",
    printable(
      `"${workspace}/${dataset}" has ${countOf(items, "item")} in Argilla${added < items ? `, ${added} of them new` : ""}`,
    ),
    ...lines.filter(Boolean).map((line) => `  ${line}`),
    "",
    `Send raters to ${url}`,
    `For the result: ${commandLine("summary", workspace, dataset, "--argilla")}`,
  ].join("\n");
}

import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { zipSync } from "fflate";
import { TastetestError } from "../../errors.ts";
import { packagePath } from "../../files/package-path.ts";
import { replaceFile } from "../../files/write-rows.ts";
import { printable } from "../../report/printable.ts";
import { shellWord } from "../../table/quoted.ts";
import { commandLine, createOutput, type OutputFlags } from "../output.ts";

/** A fixed time makes the same code the same zip, which SAM then does not upload again. */
const ZIP_TIME = new Date(2000, 0, 1);
/** Lambda runs as another user than the one who unpacks, so the files must be readable by all. */
const UNIX_FILE = { os: 3, attrs: 0o100644 * 2 ** 16 };

export async function lambda(flags: OutputFlags & { out: string }): Promise<void> {
  const zip = flags.out;
  if (!/\.zip$/i.test(zip)) throw new TastetestError("bad_input", `Cannot write ${zip}: end its name in .zip.`);
  const read = (path: string): Buffer => readFileSync(packagePath(path));
  const files = {
    "index.mjs": read("dist/lambda/handler.js"),
    LICENSE: read("LICENSE"),
    "NOTICES.md": read("dist/lambda/NOTICES.md"),
  };
  const bytes = Buffer.from(zipSync(files, { mtime: ZIP_TIME, ...UNIX_FILE }));
  await replaceFile(zip, bytes);

  const template = zip.replace(/zip$/i, "yaml");
  // One that is there already may have been edited.
  const isKept = existsSync(template);
  if (!isKept) {
    const text = read("deploy/lambda.yaml").toString();
    await replaceFile(template, [text.replace(/(?<=CodeUri: ).*/, () => JSON.stringify(basename(zip)))]);
  }
  createOutput(flags).result({ zip, template, bytes: bytes.length }, () =>
    [
      `Wrote ${zip} (${Math.ceil(bytes.length / 1000)} kB), and ${isKept ? "kept" : "wrote"} ${template}.`,
      `To deploy it: sam deploy --guided --template-file ${shellWord(template)}`,
      `For the Slack app: ${commandLine("slack", "manifest", "--lambda", "FUNCTION_URL")}`,
    ]
      .map(printable)
      .join("\n"),
  );
}

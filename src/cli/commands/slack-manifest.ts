import { TastetestError } from "../../errors.ts";
import { appManifest } from "../../slack/manifest.ts";
import type { Language } from "../../verdict/wording.ts";
import { createOutput, type OutputFlags } from "../output.ts";

export function manifest(flags: OutputFlags & { publicUrl?: string; lambda?: string; language: Language }): void {
  const { publicUrl, lambda, language } = flags;
  const url = lambda ?? (publicUrl && `${publicUrl}/slack/commands`);
  if (url?.startsWith("https://") === false) {
    throw new TastetestError("bad_input", "Slack calls only https addresses. With none, leave it out for Socket Mode.");
  }
  const value = appManifest({ url, summaryOnly: lambda !== undefined, language });
  createOutput(flags).result(value, () => JSON.stringify(value, null, 2));
  if (flags.json) return;
  process.stderr.write('\nPaste this at https://api.slack.com/apps, under "Create New App", "From a manifest".\n');
}

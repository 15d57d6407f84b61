import { inviteLink, resultsLink } from "../blind/links.ts";
import { listTokens } from "../blind/tokens.ts";
import { textTable } from "../report/text-table.ts";
import type { Database, DatasetRow } from "../store/schema.ts";
import type { Serving } from "./run-server.ts";
import { datasetCommandLine } from "./with-services.ts";

export interface Links {
  invite: string | null;
  inviteUrl: string | null;
  /** Read-only, so that it is safe to pass on. */
  resultsUrl: string | null;
  ownerUrl: string;
}

export async function findLinks(db: Database, dataset: DatasetRow, { publicUrl, ownerToken }: Serving): Promise<Links> {
  const { invite, viewers } = await listTokens(db, dataset.id);
  return {
    invite,
    inviteUrl: invite && inviteLink(publicUrl, invite),
    resultsUrl: viewers[0] ? resultsLink(publicUrl, dataset, viewers[0]) : null,
    ownerUrl: resultsLink(publicUrl, dataset, ownerToken),
  };
}

export function describeLinks(
  dataset: DatasetRow,
  { invite, inviteUrl, resultsUrl, ownerUrl }: Links,
  serving: Serving,
): string {
  const others = invite ? serving.shared.filter((url) => url !== serving.publicUrl) : [];
  const rows = [
    ["Send to raters", inviteUrl ?? `revoked; for a new one: ${datasetCommandLine("invite", dataset, "--rotate")}`],
    ...others.map((url) => ["  or", inviteLink(url, invite!)]),
    [
      "Results, read-only",
      resultsUrl ?? `revoked; for a new one: ${datasetCommandLine("invite", dataset, "--results")}`,
    ],
    ["Yours, keep private", ownerUrl],
  ];
  return textTable(rows, ["left", "left"])
    .map((line) => `  ${line}`)
    .join("\n");
}

/** A QR code of the invite where a phone could open it. */
export async function describeQrCode({ inviteUrl }: Links, serving: Serving): Promise<string[]> {
  if (!inviteUrl || !isShared(serving)) return [];
  const { renderUnicodeCompact } = await import("uqr");
  const lines = renderUnicodeCompact(inviteUrl, { border: 2 }).split("\n");
  // A camera needs dark on light, whatever the terminal's own colours are.
  const paint = (line: string): string => (process.stdout.isTTY ? `\x1b[97;40m${line}\x1b[0m` : line);
  return ["", ...lines.map((line) => `  ${paint(line)}`)];
}

export function describeReach(serving: Serving): string {
  return isShared(serving)
    ? "Serving until Ctrl-C. Every vote is kept."
    : "Serving to this machine only; --host 0.0.0.0 lets colleagues in. Ctrl-C stops, and every vote is kept.";
}

function isShared({ url, publicUrl, shared }: Serving): boolean {
  return shared.length > 0 || publicUrl !== url;
}

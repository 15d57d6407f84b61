import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { packagePath } from "../files/package-path.ts";
import type { Report, ReportLists } from "./report-data.ts";

const BLOCK_LENGTH = 262_144;

/** A list as blocks of JSON that the browser never runs. With no `<` in them, no text can end a block. */
export function* dataBlocks<Name extends keyof ReportLists>(
  name: Name,
  values: Iterable<ReportLists[Name]>,
): Generator<string> {
  const block = (json: string): string =>
    `<script type="application/json" data-list="${name}">[${json.replaceAll("<", "\\u003c")}]</script>\n`;
  let json = "";
  for (const value of values) {
    json += (json && ",") + JSON.stringify(value);
    if (json.length < BLOCK_LENGTH) continue;
    yield block(json);
    json = "";
  }
  if (json) yield block(json);
}

/** One file around the prebuilt page. `blocks` follow the script, so the conclusion shows while they load. */
export async function reportHtml(report: Report, blocks: Iterable<string> = []): Promise<Iterable<string>> {
  const [script, style] = await Promise.all([readBuilt("report.js"), readBuilt("report.css")]);
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script)}`,
    `style-src ${hashSource(style)}`,
    "img-src data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  function* chunks(): Generator<string> {
    yield `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>${escapeText(report.title)} · tastetest</title>
<style>${style}</style>
</head>
<body>
<div id="root"></div>
<noscript>
<p>${escapeText(report.summary?.verdict.sentence ?? report.evaluation?.conclusion ?? "")}</p>
<p>The rest of this report needs JavaScript. <span lang="ja">続きの表示には JavaScript が必要です。</span></p>
</noscript>
`;
    yield* dataBlocks("report", [report]);
    yield `<script>${script}</script>\n`;
    yield* blocks;
    yield "</body>\n</html>\n";
  }
  return chunks();
}

function readBuilt(name: string): Promise<string> {
  return readFile(packagePath(`dist/report/${name}`), "utf8");
}

function hashSource(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

function escapeText(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
}

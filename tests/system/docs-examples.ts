import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MarkdownIt from "markdown-it";
import { helpTexts } from "../support/help-texts.ts";
import { root } from "../support/tastetest.ts";

const docs = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
const names = ["README.md", "README.ja.md", "examples/README.md", ...docs.map((name) => `docs/${name}`)];

/** Each page with all its Markdown tokens, the inline ones too. */
export const pages = names.map((page) => {
  const blocks = new MarkdownIt().parse(readFileSync(join(root, page), "utf8"), {});
  return { page, tokens: blocks.flatMap((token) => [token, ...(token.children ?? [])]) };
});

const code = pages.flatMap(({ page, tokens }) =>
  tokens
    .filter(({ type }) => ["fence", "code_block", "code_inline"].includes(type))
    .map(({ info, content }) => ({ page, language: info, block: content })),
);
const isProgram = ({ language }) => !["", "sh", "yaml", "csv", "json"].includes(language);
const helps = helpTexts().map(({ path, help }) => ({
  page: `${path} --help`,
  block: help.split(/^Examples?:/m).at(-1),
}));

export const programs = code.filter(isProgram);

/** Every line that calls tastetest, once, with the block that it stands in. */
export const commands = [...code.filter((each) => !isProgram(each)), ...helps]
  .flatMap(({ page, block }) =>
    block
      .replace(/ *\\\n */g, " ")
      .split("\n")
      .map((line) => line.replace(/^\s*(- )?(run: )?| +# .*/g, ""))
      .filter((line) => /(^|[\s(])tastetest +[a-z-]|^npm start\b/.test(line))
      .map((line) => ({ page, line, needsPostgres: /TASTETEST_DATABASE_URL| worker\b/.test(block) })),
  )
  .filter(
    ({ line, needsPostgres }, at, all) =>
      at === all.findIndex((other) => other.line === line && other.needsPostgres === needsPostgres),
  );

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BUNDLES, CATALOGUE } from "./catalogue.ts";
import { RUBRICS } from "./rubrics/built-in.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the manual's table is the catalogue's computed metrics", () => {
  const rows = CATALOGUE.filter(({ kind }) => kind === "computed").map(
    ({ name, inputs, scale, direction, meaning }) => {
      const range =
        scale.max === null ? `${scale.min} or more` : `${scale.min} ${scale.binary ? "or" : "to"} ${scale.max}`;
      const better = direction === "none" ? "neither" : direction;
      return `| \`${name}\` | ${inputs.join(", ") || "nothing"} | ${range} | ${better} | ${meaning} |`;
    },
  );
  const table = read("../../docs/metrics.md")
    .split("\n\n")
    .find((block) => block.startsWith("| Metric | Needs |"));
  expect(table.split("\n").slice(2)).toEqual(rows);
});

test("the judge's manual has every rubric", () => {
  for (const { name, inputs, optionalInputs, scale, meaning } of RUBRICS) {
    const range = `${scale[0][0]} ${scale.length === 2 ? "or" : "to"} ${scale.at(-1)[0]}`;
    const cells = [`\`${name}\``, inputs.join(", ") || "nothing", optionalInputs.join(", "), range, meaning];
    expect(read("../../docs/judge.md")).toContain(`| ${cells.join(" | ")} |`);
  }
});

test.each([...BUNDLES])("%s stands for metrics that there are, as the manual says", (name, members) => {
  expect(CATALOGUE.map((metric) => metric.name)).toEqual(expect.arrayContaining(members));
  expect(read("../../docs/metrics.md")).toContain(`| \`${name}\` | \`${members.join("`, `")}\` |`);
});

test("loading the catalogue loads no kernel", () => {
  expect(read("catalogue.ts").match(/^import (?!type |.*"\.\/rubrics\/).*/gm)).toBeNull();
});

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CATALOGUE } from "./catalogue.ts";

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

test("loading the catalogue loads no kernel", () => {
  expect(read("catalogue.ts").match(/^import (?!type |.*"\.\/rubrics\/).*/gm)).toBeNull();
});

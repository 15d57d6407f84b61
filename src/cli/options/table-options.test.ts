import { Command } from "commander";
import { expect, it } from "vitest";
import { addTableOptions, toReadTableOptions } from "./table-options.ts";

function parse(line: string) {
  const command = addTableOptions(new Command().exitOverride().configureOutput({ writeErr: () => {} }));
  return toReadTableOptions(command.parse(line.split(" "), { from: "user" }).opts());
}

it("gathers repeated flags", () => {
  expect(
    parse(
      "--column Prompt=t=0 --column ignore=x --column ignore=#4 --models a,b, --models c --sheet 2 --encoding cp932 --empty missing",
    ),
  ).toEqual({
    columns: { prompt: ["t=0"], ignore: ["x", "#4"] },
    models: ["a", "b", "c"],
    sheet: "2",
    encoding: "cp932",
    empty: "missing",
  });
});

it.each([
  ["--column prompt", /Write ROLE=HEADER/],
  ["--column title=x", /one of id, prompt/],
  ["--models ,", /at least one model/],
  ["--empty zero", /empty, missing/],
])("refuses %s", (line, message) => {
  expect(() => parse(line)).toThrow(message);
});

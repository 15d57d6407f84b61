import fc from "fast-check";
import { expect, it } from "vitest";
import { cellJson } from "./grid.ts";
import { parseJson } from "./parse-json.ts";

it("reads what JSON.parse reads", () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: "binary" }), fc.nat(2), (value, indent) => {
      const { values } = parseJson(JSON.stringify(value, null, indent), "run.json");
      expect(values.map(cellJson)).toEqual([JSON.stringify(value)]);
    }),
    { seed: 3, numRuns: 1000 },
  );
});

it("tells an escaped quote from a closing one, and counts lines", () => {
  expect(parseJson('"a\\\\"\n\n"b\\"\\u00e9"', "run.jsonl")).toMatchObject({ values: ["a\\", 'b"é'], lines: [1, 3] });
});

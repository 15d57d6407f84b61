import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { refusal } from "../../tests/support/table-of.ts";
import { toRubric } from "../metrics/rubrics/own-rubric.ts";
import { readRubric } from "./read-rubric.ts";

const folder = mkdtempSync(join(tmpdir(), "tastetest-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function read(content, name = "House Tone.yaml") {
  writeFileSync(join(folder, name), content);
  return toRubric(await readRubric(join(folder, name)), name);
}

const YAML =
  "criteria:\n  - Warmth: it is kind\n  - 敬語です\nscale:\n  1: rude\n  -1: hostile\n  2: kind\ninputs: [instruction, response]\n";
const FIELDS = {
  criteria: ["Warmth: it is kind", "敬語です"],
  scale: { 2: "kind", 1: "rude", "-1": "hostile" },
  inputs: "prompt",
};

test.each([
  ["YAML", YAML],
  ["YAML from Notepad", Buffer.from(`\ufeff${YAML.replaceAll("\n", "\r\n")}`, "utf16le")],
  ["JSON with tabs", JSON.stringify(FIELDS, null, "\t")],
])("reads %s", async (_, content) => {
  expect(await read(content)).toMatchObject({
    name: "house_tone",
    criteria: FIELDS.criteria,
    scale: [
      [-1, "hostile"],
      [1, "rude"],
      [2, "kind"],
    ],
    inputs: ["prompt"],
  });
});

test.each([
  ["", [1, 2, 3, 4, 5]],
  ["scale: [0, 0.5, 1]", [0, 0.5, 1]],
  ["scale: {min: 0, max: 3}", [0, 1, 2, 3]],
  ["scale:\n- 0: no\n- 1: yes", [0, 1]],
])("the scale %j", async (scale, scores) => {
  expect((await read(`criteria: Kind.\n${scale}`)).scale.map(([score]) => score)).toEqual(scores);
});

test.each([
  ["", "a rubric is a map"],
  ["Be kind.", "a rubric is a map"],
  ["critera: Kind.", 'Did you mean "criteria"?'],
  ["scale: [1, 2]", "it has no `criteria`"],
  ["criteria: [1]", "`criteria` must be text"],
  ["criteria: a\ncriteria: b", "not valid YAML or JSON. Map keys must be unique at line 2"],
  ["criteria: &a [*a]", "not valid YAML"],
  ["criteria: a\nscale: {good: 1, bad: 0}", "`scale` must give"],
  ["criteria: a\nscale: {min: 0, max: 1000000000}", "`scale` must give"],
  ["criteria: a\nscale: [1, 5]", "{min: 1, max: 5}"],
  ["criteria: a\nscale: {1: poor, 5: good}", "{min: 1, max: 5}"],
  ["criteria: a\ninputs: [source]", 'there is no input "source"'],
  ["criteria: a\nname: 12", "give it a `name`"],
])("%j is refused", async (content, message) => expect(await refusal(read(content))).toContain(message));

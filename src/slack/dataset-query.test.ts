import { expect, test } from "vitest";
import { parseQuery } from "./dataset-query.ts";

test.each([
  ["", undefined, undefined],
  [" jokes ", undefined, "jokes"],
  ["team jokes", "team", "jokes"],
  ["team/jokes", "team", "jokes"],
  ["開発\u3000大喜利", "開発", "大喜利"],
  ["team\u00a0jokes", "team", "jokes"],
  ['"my team" "bad jokes"', "my team", "bad jokes"],
  ["“my team” ‘bad jokes’", "my team", "bad jokes"],
  ["”bad jokes”", undefined, "bad jokes"],
  ["「大喜利\u3000その2」", undefined, "大喜利\u3000その2"],
  ["「新」モデル", undefined, "「新」モデル"],
  ["`bad jokes`", undefined, "bad jokes"],
  ["ken's kim's", "ken's", "kim's"],
  ["R&amp;D &lt;v2&gt;", "R&D", "<v2>"],
  ["か\u3099", undefined, "が"],
])("%j", (text, workspace, name) => {
  expect(parseQuery({ text })).toMatchObject({ workspace, name });
});

test.each(["a b c", "a/b/c", '""', "a\0"])("%j names no dataset", (text) => {
  expect(parseQuery({ text })).toBeNull();
});

import { expect, test } from "vitest";
import { withoutFlags } from "./without-flags.ts";

test.each([
  [
    't.csv: is "answer" the gold answer or a model\'s, beside "x"? If it is gold, pass --column reference=answer. If all are models, pass --models answer,x.',
    't.csv: is "answer" the gold answer or a model\'s, beside "x"?',
  ],
  [
    't.csv: "Yes. Or --no" counts the rows. Leave it out with --column ignore=n.',
    't.csv: "Yes. Or --no" counts the rows.',
  ],
  ["t.csv: the file is empty. It needs a header.", "t.csv: the file is empty. It needs a header."],
  ['There is no dataset "a". None is stored yet: `tastetest blind TABLE` makes one.', 'There is no dataset "a".'],
])("keeps the cause, and any advice that a page can follow: case %#", (message, shown) => {
  expect(withoutFlags(message)).toBe(shown);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ADDRESSED, MASKED, UNCHANGED } from "../../../tests/support/masking-sentences.ts";
import { createMasker } from "./create-masker.ts";

const MASK = "▇▇▇";
const COLUMNS = ["heron-7b", "base", "new", "a", "large", "command", "甲", "acme/Kestrel-Chat (13B)"];
const mask = createMasker(COLUMNS);

const written = (marked) => marked.replace(/[⟦⟧]/g, "");
const shown = (marked) => marked.replace(/⟦.*?⟧/g, MASK);

describe.each(Object.entries(MASKED))("masks: %s", (_group, sentences) => {
  test.each(sentences)("%j", (marked) => {
    expect(mask(written(marked))).toBe(shown(marked));
  });
});

test.each(UNCHANGED)("leaves %j", (text) => {
  expect(mask(text)).toBe(text);
});

const maskAddressee = createMasker(COLUMNS, "addressee");
test.each(ADDRESSED)("in what a model is told, masks only the marked names of %j", (marked) => {
  expect(maskAddressee(written(marked))).toBe(shown(marked));
});

test("a column's name is never a pattern", () => {
  const maskOdd = createMasker([".*", "x|y", "(c++", "[", "\\d+", "", " ", "z".repeat(100_000)]);
  expect(maskOdd("I am Sam. I am y. I am 42.")).toBe("I am Sam. I am y. I am 42.");
  expect(maskOdd("My name is (c++, or call me x|y.")).toBe(`My name is ${MASK}, or call me ${MASK}.`);
});

test("columns named with everyday words leave those words alone", () => {
  const maskPlain = createMasker(["fine-tuned", "output_1", "summary", "25"]);
  for (const text of ["I am fine-tuned, so I know.", "Output 1: yes", "Summary: short.", "I am 25."]) {
    expect(maskPlain(text)).toBe(text);
  }
  expect(maskPlain("I am output_1.")).toBe(`I am ${MASK}.`);
});

test.each([
  ["bard", "I am ⟦bard⟧."],
  ["command-light", "I am ⟦command-light⟧."],
  ["llama-7b", "I am ⟦Llama⟧. Try llama wool."],
  ["Code Llama Python (7B)", "I am ⟦Code Llama Python (7B)⟧. Here is some Python."],
])("with the column %j, masks %j", (column, marked) => {
  expect(createMasker([column])(written(marked))).toBe(shown(marked));
});

describe("properties", () => {
  const settings = { seed: 8, numRuns: 100 };
  const sentences = Object.values(MASKED).flat();

  test("any column's name is masked where an answer gives it as its own", () => {
    const column = fc.string({ unit: "grapheme", minLength: 1, maxLength: 12 }).filter((name) => /[^\s_-]/.test(name));
    fc.assert(
      fc.property(column, (name) => {
        expect(createMasker([name])(`My name is ${name.trim()}, hello.`)).toMatch(
          /^My name is [_-]*▇▇▇[_-]*, hello\.$/,
        );
      }),
      { ...settings, numRuns: 40 },
    );
  });

  test("only names are replaced: the rest of the text is kept, in order", () => {
    const piece = fc.oneof(fc.constantFrom(...sentences.map(written), ...UNCHANGED), fc.string());
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
        const text = pieces.join(" ");
        const kept = mask(text)
          .split(MASK)
          .map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
        expect(text).toMatch(new RegExp(`^${kept.join(".{1,60}")}$`));
      }),
      settings,
    );
  });

  test("a name is masked alike wherever it stands in a long answer", () => {
    const filler = fc.nat(30).map((count) => "Water boils when it is hot enough.\n".repeat(count));
    const sentence = fc.constantFrom(...MASKED.English, ...MASKED.Japanese, ...MASKED["other languages"]);
    fc.assert(
      fc.property(filler, sentence, filler, (before, marked, after) => {
        const text = `${before}${marked}\n${after}`;
        expect(mask(written(text))).toBe(shown(text));
      }),
      { ...settings, numRuns: 500 },
    );
  });

  test("a megabyte of repetition is masked throughout", () => {
    expect(mask("I am Claude. ".repeat(80_000))).toBe(`I am ${MASK}. `.repeat(80_000));
  });
});

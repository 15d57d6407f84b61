import fc from "fast-check";

/** fast-check's parameters. TASTETEST_FUZZ_SEED and TASTETEST_FUZZ_TIMES make a longer search of other inputs. */
export const campaign = (runs) => ({
  seed: Number(process.env.TASTETEST_FUZZ_SEED ?? 1),
  numRuns: runs * Number(process.env.TASTETEST_FUZZ_TIMES ?? 1),
});

const KEYS = ["__proto__", "constructor", "toString", "length"];
const UNPRINTABLE = ["", " ", "\0", "a\0b", "\ud800", "a\udfff", "\ufeff", "\u202e", "\r\n", "\u001b[31m"];
const SYNTAX = ["..", "/", "\\", "%", "'", '"', "(", "[", "{", "{x}", "$&", "<b>", "=1+1", ",", "?", "#"];
const NUMERALS = ["0", "-1", "1.5", "1e999", "NaN", "2147483648", "9007199254740993", "null"];

export const oddText = fc.oneof(
  { weight: 6, arbitrary: fc.constantFrom(...KEYS, ...UNPRINTABLE, ...SYNTAX, ...NUMERALS, "日本語", "👩‍👩‍👧", "İ") },
  { weight: 2, arbitrary: fc.string({ unit: "binary" }) },
  { weight: 1, arbitrary: fc.constantFrom(199, 501, 3000).map((length) => "x".repeat(length)) },
);

export const oddNumber = fc.constantFrom(0, -1, 0.5, 1e-320, 2 ** 31 - 1, 2 ** 31, 2 ** 53 - 1, 1e21, 1e308, -1e308);

/** Any JSON value, with keys and texts mostly from `words`, so that it gets past a reader's first checks. */
export function jsonOf(words, maxDepth = 4) {
  const word = fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...words) }, oddText);
  return fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth },
      fc.oneof(word, oddNumber, fc.constantFrom(null, true, false, 1)),
      fc.array(tie("value"), { maxLength: 3 }),
      { weight: 2, arbitrary: fc.dictionary(word, tie("value"), { maxKeys: 4 }) },
    ),
  })).value;
}

/** The value with one part of it, at any depth, replaced. */
export function withOnePartReplaced(value, replacement) {
  const keys = value && typeof value === "object" ? Object.keys(value) : [];
  const inside = keys.map((key) => ({
    weight: 3,
    arbitrary: withOnePartReplaced(value[key], replacement).map((part) =>
      Array.isArray(value) ? value.with(Number(key), part) : { ...value, [key]: part },
    ),
  }));
  return fc.oneof(replacement, ...inside);
}

/** The bytes with a few changed, a stretch blanked or lost, or the end cut off. */
export function damaged(bytes) {
  const place = fc.noBias(fc.nat(bytes.length - 1));
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(0, 0x7f, 0x80, 0xff));
  const changed = fc.array(fc.tuple(place, byte), { minLength: 1, maxLength: 3 }).map((changes) => {
    const copy = Buffer.from(bytes);
    for (const [at, value] of changes) copy[at] = value;
    return copy;
  });
  const stretch = fc.tuple(place, fc.integer({ min: 1, max: 16 }), byte);
  return fc.oneof(
    { weight: 5, arbitrary: changed },
    stretch.map(([at, length, value]) => Buffer.from(bytes).fill(value, at, Math.min(at + length, bytes.length))),
    stretch.map(([at, length]) => Buffer.concat([bytes.subarray(0, at), bytes.subarray(at + length)])),
    place.map((length) => bytes.subarray(0, length)),
  );
}

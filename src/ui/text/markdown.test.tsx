import fc from "fast-check";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { languageOf } from "./language-of.ts";
import { Markdown } from "./markdown.tsx";

const ENTITIES = { "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#x27;": "'", "&amp;": "&" };
const html = (text, raw = false) => renderToStaticMarkup(<Markdown text={text} raw={raw} />);
const shown = (text, raw = false) =>
  html(text, raw)
    .replace(/<[^>]*>/g, "")
    .replace(/&[#\w]+;/g, (entity) => ENTITIES[entity]);

test.each([
  "Tea is $3 and cake is $5.\nWrap it in <div>.",
  "From $3-$5, or 3$ to 5$, or $3 or 5$",
  "紅茶は3$、ケーキは5$です。",
  "Rated $$ by some and $$$ by others",
  "echo $HOME/$USER",
  "2*3*4 and x**2 + y**2 and (a+b)*(c+d)*e",
  "Call __init__ on _private_ names",
  "/* one */ and /* two */",
  "Open C:\\*.txt or \\\\server\\share ¯\\_(ツ)_/¯",
  "See \\[1\\]",
  "Write &amp; or &lt;b&gt; or &#65;",
  "<script>alert(1)</script> <!-- hidden --> <https://example.com>",
  "[1]: https://example.com",
  "About ~5 to ~10",
  "def f():\n    if x:\n        return 1",
  "Total\n===",
  '![a cat](https://example.com/cat.png "Tom")',
  "| a |\n|---|\n| 1 | surplus |",
  `${">".repeat(200)} deep`,
])("shows %j as written", (text) => {
  expect(shown(text)).toBe(text);
  expect(html(text)).not.toMatch(/<(img|a|script|em|strong)\b|class="formula/);
});

test("keeps an answer's own list numbers", () => {
  expect(shown("1. a\n1. b\n7. c")).toBe("1. a1. b7. c");
  expect(shown("1984) was a year")).toBe("1984) was a year");
});

test("shows a link's address, and makes no link", () => {
  expect(shown("[click](javascript:alert(1))")).toBe("click (javascript:alert(1))");
  expect(html("[click](https://example.com)")).not.toContain("href");
});

test.each([
  ["**bold** and *slanted*", "<strong>bold</strong> and <em>slanted</em>"],
  ["これは**「重要」**です", "これは<strong>「重要」</strong>です"],
  ["手順1**注意**A", "手順1<strong>注意</strong>A"],
  ["`$a$ *b*`", '<code dir="ltr">$a$ *b*</code>'],
  ["| a |\n|--:|\n| 1 |", '<td class="right">1</td>'],
  ["```python\nx = 1\n```", "<code>x = 1</code>"],
  ["class A:\n\n    def f():\n        pass", "<code>    def f():\n        pass</code>"],
  ["So $x^2$ holds", '<span class="formula" dir="ltr">$x^2$</span>'],
  ["値は$x$です", '<span class="formula" dir="ltr">$x$</span>'],
  ["So \\( a_1 \\) holds", '<span class="formula" dir="ltr">\\( a_1 \\)</span>'],
  ["Then:\n$$\na\n- b\n$$", '<span class="formula display" dir="ltr">$$\na\n- b\n$$</span>'],
])("formats %j", (text, markup) => {
  expect(html(text)).toContain(markup);
});

test("shows every character in the raw view, however long the text", () => {
  for (const text of ["# **a** $x$", "😀 word\n".repeat(9_000), "あ".repeat(60_001)]) {
    expect(shown(text, true)).toBe(text);
  }
});

test.each([
  ["formulas", "$x^2$ ".repeat(2_000)],
  ["code blocks", "```js\na\n```\n".repeat(200)],
  ["list items", "- a\n".repeat(5_000)],
  ["levels", `${"*a ".repeat(500)}${"a* ".repeat(500)}`],
])("shows a text with too many %s as written", (_name, text) => {
  expect(html(text)).toBe(`<div class="prose" dir="auto"><p>${text}</p></div>`);
});

test("never loses or reorders a word", () => {
  const signs = "* ** _ ` ``` ~~ # > - | |---| [ ] ( ) ]( ![ $ $$ \\ \\( \\) \\[ \\] < > & ; :".split(" ");
  const piece = fc.constantFrom(...signs, " ", "    ", "\n", "\n\n", "1. ", "a", "b", "語", "7");
  const wordsIn = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 40, size: "max" }), (pieces) => {
      const text = pieces.join("");
      expect(wordsIn(shown(text))).toBe(wordsIn(text));
    }),
    { seed: 1, numRuns: 3_000 },
  );
});

test("takes Han characters for Japanese only beside kana", () => {
  expect(languageOf("直す")).toBe("ja");
  expect(languageOf("東京", ["首都はどこ？"])).toBe("ja");
  expect(languageOf("北京", ["首都在哪里？"])).toBeUndefined();
  expect(languageOf("Tokyo", ["首都はどこ？"])).toBeUndefined();
});

import { expect, test } from "vitest";
import { advance, answersOn, ballotReady, desktop, joinAs, LAN_HOST, phone, press } from "../support/browser.ts";
import { button, expectAccessible, overflowOf, see, setUpBlindTests } from "./set-up-blind-tests.ts";

const { serve, visit } = setUpBlindTests();

const itemOf = (...answers) => ({
  prompt: "Say something.",
  ...Object.fromEntries(answers.map((answer, index) => [`model-${index}`, answer])),
});

test("an answer says what it said, and nothing in it runs or loads", async () => {
  const prices = "Tea is $3 and cake is $5.\nWrap it in <div>.";
  const hostile = '<img src="/x" onerror="console.error(1)"><script>console.error(2)</script> ![cat](/cat.png)';
  const page = await (await serve([itemOf(prices, hostile, "**Bold**", "")])).join("Rater 1");
  expect((await answersOn(page)).sort()).toEqual([prices, hostile, "Bold", "This answer is empty."].sort());
  expect(await page.locator(".card :is(img, script, a)").count()).toBe(0);
  await button(page, "Raw text").click();
  expect(await answersOn(page)).toContain("**Bold**");
});

test("direction and glyphs follow each answer, and code stays left to right", async () => {
  const page = await (await serve([itemOf("مرحبا API 2!\n\n```\nf(x);\n```", "Hello", "骨を直す")])).join("Rater 1");
  const styleOf = (text, property) =>
    page.getByText(text).evaluate((element, name) => getComputedStyle(element)[name], property);
  expect(await styleOf("مرحبا", "direction")).toBe("rtl");
  expect(await styleOf("f(x);", "direction")).toBe("ltr");
  expect(await styleOf("Hello", "direction")).toBe("ltr");
  expect(await page.locator(".card .prose:lang(ja)").allInnerTexts()).toEqual(["骨を直す"]);
  expect(await styleOf("骨を直す", "fontFamily")).toContain("Noto Sans CJK JP");
});

test("a model that names itself is masked, with a hint", async () => {
  const server = await serve([{ prompt: "Who are you?", "heron-7b": "I am Heron, glad to help.", other: "Hello." }]);
  const page = await server.join("Rater 1");
  expect(await answersOn(page)).toContain("I am ▇▇▇, glad to help.");
  await see(page, "hides a name");
  expect(await page.content()).not.toMatch(/heron/i);
});

test("formulas and code are dressed under the content security policy, and faulty TeX shows as written", async () => {
  const formulas = String.raw`$\vec{v} = 50% \cdot \frac{a}{b}$ but $\nosuch{x}$ and $\def\a{b}\a$`;
  const code = '```python\ndef f():\n    return "<b>"\n```';
  const page = await (await serve([itemOf(formulas, code)])).join("Rater 1");
  await page.locator(".katex .mfrac").waitFor();
  await page.locator(".hljs-keyword").first().waitFor();
  expect(await page.locator(".katex").count()).toBe(1);
  await see(page, String.raw`$\nosuch{x}$`);
  await see(page, String.raw`$\def\a{b}\a$`);
  expect(await page.locator("pre").innerText()).toBe('def f():\n    return "<b>"');
});

test("huge and pathological answers leave the page working", async () => {
  const fill = (piece, length = 48_000) => piece.repeat(length / piece.length);
  const server = await serve([
    itemOf(fill("word ", 1_000_000), fill("あ", 330_000), fill("x", 1_000_000), fill("\n-", 1_000_000), fill(">")),
    itemOf(fill("["), fill("*a ", 24_000) + fill("a* ", 24_000), fill("- "), fill("\\("), fill("$x^2$ ")),
    itemOf(
      fill("![a]("),
      fill("` ``"),
      fill("$$\n"),
      `${fill("|a", 8_000)}\n${fill("|-", 8_000)}${fill("\na", 8_000)}`,
      "z",
    ),
  ]);
  const page = await server.join("Rater 1", phone);
  for (let item = 0; item < 3; item++) {
    await ballotReady(page);
    expect(await overflowOf(page)).toBe(0);
    await advance(page, () => press(page, "t", "Enter"));
  }
  expect((await server.summary()).votes).toBe(3);
});

test.each([
  { name: "plain answers", answers: ["One.", "Two."], shown: "One.", dressed: [] },
  {
    name: "code and formulas",
    answers: ["```js\nconst a = 1;\n```", "$x^2$"],
    shown: "$x^2$",
    dressed: [".hljs-keyword", ".katex"],
  },
])(
  "the first ballot takes a vote after under 150 kB of compressed script: $name",
  async ({ answers, shown, dressed }) => {
    const server = await serve([itemOf(...answers)]);
    // As on a LAN, where browsers ask for gzip alone. Brotli is smaller.
    const page = await visit(server.inviteUrl.replace("127.0.0.1", LAN_HOST));
    await page.getByRole("textbox").waitFor();
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter(({ name }) => name.endsWith(".js"))
        .map((entry) => entry.toJSON()),
    );
    const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThan(150_000);

    // Any further script is held back, so the ballot cannot have needed it.
    const held = [];
    await page.route("**/*.js", (route) => held.push(route));
    await joinAs(page, "Rater 1");
    expect(await answersOn(page)).toContain(shown);
    await expect.poll(() => held.length).toBe(dressed.length);
    await Promise.all(held.map((route) => route.continue()));
    for (const selector of dressed) await page.locator(selector).waitFor();
  },
);

test.each([
  { name: "light, desktop, English", options: desktop },
  { name: "dark, phone, Japanese", options: { ...phone, colorScheme: "dark", locale: "ja-JP" } },
])("axe finds nothing on any screen: $name", async ({ options }) => {
  const row = {
    ...itemOf("# Title\n\n1. One\n\n| a |\n|---|\n| 1 |", '```js\nconst a = f("b", 1); // c\n```', "$x^2$", ""),
    context: "Some background.",
    history: [
      { role: "user", content: "Hello" },
      { role: "assistant", content: "Hi" },
    ],
  };
  const server = await serve([row], "--guidelines", "Be fair.");
  const calm = { ...options, reducedMotion: "reduce" };
  const page = await visit(server.inviteUrl, calm);
  await see(page, "Be fair.");
  await expectAccessible(page);

  await joinAs(page, "Rater 1");
  for (const text of ["Some background.", "Hello", "Hi"]) await page.getByText(text, { exact: true }).waitFor();
  await press(page, "1", "Shift+Digit2", "3", "n", "Escape");
  await expectAccessible(page);
  await press(page, "?");
  await page.getByRole("dialog").waitFor();
  await expectAccessible(page);
  await advance(page, () => press(page, "Escape", "Enter"));
  await expectAccessible(page);

  for (const url of [server.ownerUrl, server.url]) {
    await page.goto(url);
    await page.getByRole("heading", { level: 1 }).waitFor();
    await expectAccessible(page);
  }
});

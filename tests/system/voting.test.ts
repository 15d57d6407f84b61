import { expect, test } from "vitest";
import { advance, answersOn, ballotReady, phone, press } from "../support/browser.ts";
import { bestFirst, button, overflowOf, promptOn, rowsFor, see, setUpBlindTests } from "./set-up-blind-tests.ts";

const { serve, visit } = setUpBlindTests();

const placesOn = (page) =>
  page.locator(".card").evaluateAll((cards) => cards.map((card) => card.querySelector(".place")?.textContent ?? null));

/** Casts a vote, and gives what was sent, with each answer named by its letter. */
async function voteSentBy(page, action) {
  const sent = page.waitForRequest((request) => request.method() === "PUT");
  const [request] = await Promise.all([sent, advance(page, action)]);
  const url = request.url().replace(/\/vote.*/, "");
  const { answers, vote } = await (await fetch(url, { headers: request.headers() })).json();
  const letterOf = (id) => "ABCDE"[answers.findIndex((answer) => answer.id === id)];
  const bad = vote.unacceptable ?? [];
  const ranked = Object.entries(vote.ranks).filter(([id]) => !bad.includes(id));
  const places = [...new Set(ranked.map(([, rank]) => rank))].sort();
  const lettersAt = (place) => ranked.filter(([, rank]) => rank === place).map(([id]) => letterOf(id));
  const order = places.map((place) => lettersAt(place).sort().join("=")).join(">");
  return [order, ...bad.map((id) => `!${letterOf(id)}`).sort(), vote.note].filter(Boolean).join(" ");
}

test("with two answers, one key or tap is a vote", async () => {
  const page = await (await serve(rowsFor(2, 12))).join("Rater 1");
  expect(await voteSentBy(page, () => press(page, "1"))).toBe("A>B");
  expect(await voteSentBy(page, () => press(page, "b"))).toBe("B>A");
  expect(await voteSentBy(page, () => press(page, "t"))).toBe("A=B");
  expect(await voteSentBy(page, () => press(page, "x"))).toBe("!A !B");
  expect(await voteSentBy(page, () => press(page, "Shift+Digit1", "2"))).toBe("B !A");
  expect(await voteSentBy(page, () => button(page, "B is better").click())).toBe("B>A");
  expect(await voteSentBy(page, () => page.locator(".card .prose").first().click())).toBe("A>B");
});

test("five answers take five keys, with ties, marks, undo and a note when wanted", async () => {
  const page = await (await serve(rowsFor(5, 12))).join("Rater 1");
  const keys = (...pressed) => voteSentBy(page, () => press(page, ...pressed));
  expect(await keys("3", "1", "5", "2", "Enter")).toBe("C>A>E>B>D");
  expect(await keys("2", "=", "4", "Shift+KeyA", "3", "Backspace", "5", "t", "Enter")).toBe("B=D>C=E !A");
  expect(await keys("4", "x", "n", "o", "k", "Escape", "Enter")).toBe("D !A !B !C !E ok");
  const clickThenEnter = async () => {
    await button(page, "Tie").click();
    await press(page, "Enter");
  };
  expect(await voteSentBy(page, clickThenEnter)).toBe("A=B=C=D=E");
});

test("nothing is ranked at the start, and a draft is not a vote but survives a reload", async () => {
  const server = await serve(rowsFor(5, 12));
  const page = await server.join("Rater 1");
  const order = await answersOn(page);
  expect(await placesOn(page)).toEqual([null, null, null, null, null]);
  expect(await button(page, "Send").isDisabled()).toBe(true);
  await press(page, "Enter", "2", "Shift+Digit4", "Enter", "n");
  await page.keyboard.type("Half done");

  await page.reload();
  await ballotReady(page);
  expect(await answersOn(page)).toEqual(order);
  expect(await placesOn(page)).toEqual([null, "1st", null, null, null]);
  expect(await button(page, "Answer D is unacceptable").getAttribute("aria-pressed")).toBe("true");
  expect(await page.getByRole("textbox", { name: "Note" }).inputValue()).toBe("Half done");
  expect((await server.summary()).votes).toBe(0);
});

test("two raters on one item make two votes, hidden from each other, though one clicks twice", async () => {
  const server = await serve(rowsFor(2, 1));
  const [one, two] = await Promise.all([server.join("Rater"), server.join("Rater")]);
  await Promise.all([
    advance(one, () => button(one, "Tie").dblclick()),
    advance(two, () => button(two, "Both bad").click()),
  ]);
  expect(await server.summary()).toMatchObject({ votes: 2, raters: 2, pairs: [{ ties: 1, bothBad: 1 }] });
  await button(one, "Go back over my votes").click();
  await ballotReady(one);
  expect(await one.getByRole("button", { pressed: true }).allInnerTexts()).toEqual([expect.stringMatching(/^Tie/)]);
});

test("a held key or a double tap never votes on the next ballot", async () => {
  const server = await serve(rowsFor(2, 12));
  const page = await server.join("Rater 1");
  await advance(page, () => page.keyboard.down("1"));
  await ballotReady(page);
  await page.keyboard.down("1");
  await page.keyboard.up("1");

  // The second tap lands the moment that the next ballot shows.
  await page.evaluate(() => {
    const first = document.querySelector(".ballot");
    new MutationObserver((_changes, observer) => {
      if (first.isConnected) return;
      observer.disconnect();
      document.querySelector(".better").click();
    }).observe(document.body, { childList: true, subtree: true });
  });
  await advance(page, () => button(page, "A is better").click());
  await ballotReady(page);
  expect((await server.summary()).votes).toBe(2);
});

test.each([2, 3])("selecting text among %i answers chooses nothing", async (models) => {
  const server = await serve(rowsFor(models, 12));
  const page = await server.join("Rater 1");
  const { x, y } = await page.locator(".card .prose").first().boundingBox();
  await page.mouse.move(x + 2, y + 12);
  await page.mouse.down();
  await page.mouse.move(x + 120, y + 12);
  await page.mouse.up();
  expect(await page.evaluate(() => String(getSelection()))).not.toBe("");
  await press(page, "Control+c", "Alt+1", "Meta+2");
  // This click only clears the selection.
  await page.mouse.click(x + 200, y + 12);
  await page.mouse.dblclick(x + 30, y + 12);
  await page.waitForTimeout(500);
  expect(await placesOn(page)).toEqual(Array(models).fill(null));
  expect((await server.summary()).votes).toBe(0);
});

test("a Japanese IME neither sends nor ranks from a field, and its keys rank outside one", async () => {
  const server = await serve(rowsFor(3, 12));
  const page = await visit(server.inviteUrl, { locale: "ja-JP" });
  const input = await page.context().newCDPSession(page);
  const imeKey = (code) =>
    input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Process", code, windowsVirtualKeyCode: 229 });
  const convert = async (kana, kanji) => {
    await input.send("Input.imeSetComposition", { text: kana, selectionStart: 0, selectionEnd: kana.length });
    await input.send("Input.insertText", { text: kanji });
    // As Safari does it: the confirming Enter comes after the composition has ended.
    await input.send("Input.dispatchKeyEvent", {
      type: "keyDown",
      key: "Enter",
      text: "\r",
      windowsVirtualKeyCode: 229,
    });
  };

  await page.getByRole("textbox").click();
  await convert("ひょうかしゃ", "評価者");
  await press(page, "A", "Enter");
  await ballotReady(page);
  await see(page, "評価者A");

  await imeKey("Digit3");
  await imeKey("KeyA");
  expect(await placesOn(page)).toEqual(["2位", "3位", "1位"]);
  await press(page, "n");
  await convert("あめ", "雨");
  await press(page, "2");
  expect(await page.getByRole("textbox").inputValue()).toMatch(/^雨\n?2$/);
  expect(await placesOn(page)).toEqual(["2位", "3位", "1位"]);
  expect((await server.summary()).votes).toBe(0);
});

test("going back changes a vote, or votes on a skipped item", async () => {
  const server = await serve(rowsFor(2, 12));
  const page = await server.join("Rater 1");
  const [best, worst] = await bestFirst(page);
  const voted = await promptOn(page);
  await advance(page, () => press(page, String(worst + 1)));
  const skipped = await promptOn(page);
  await advance(page, () => press(page, "s"));
  const current = await promptOn(page);

  await advance(page, () => press(page, "p"));
  expect(await promptOn(page)).toBe(skipped);
  await see(page, "You skipped this one");
  await advance(page, () => press(page, "p"));
  await page.reload();
  expect(await promptOn(page)).toBe(voted);
  expect((await placesOn(page))[worst]).toBe("1st");
  expect(await button(page, "Skip").isDisabled()).toBe(true);
  await advance(page, () => press(page, String(best + 1)));
  expect(await promptOn(page)).toBe(current);
  expect(await server.summary()).toMatchObject({ votes: 1, models: [{ name: "heron-7b", firsts: 1 }, { firsts: 0 }] });

  await advance(page, () => press(page, "p"));
  await advance(page, () => press(page, "t"));
  expect((await server.summary()).votes).toBe(2);
});

test("typing a note leaves long answers where they are, and answers below the fold are announced", async () => {
  const long = (text) => `${text}\n\n`.repeat(60);
  const rows = rowsFor(5, 3).map(({ prompt, ...answers }) => ({
    prompt,
    ...Object.fromEntries(Object.entries(answers).map(([model, text]) => [model, long(text)])),
  }));
  const page = await (await serve(rows)).join("Rater 1");
  await press(page, "n");
  await page.keyboard.type("hello there", { delay: 20 });
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await button(page, "D, E below").click();
  await button(page, "D, E below").waitFor({ state: "detached" });
  expect((await page.locator(".card").last().boundingBox()).y).toBeLessThan(100);
});

test("a note goes with a skip, and is there on going back from any device", async () => {
  const page = await (await serve(rowsFor(2, 1))).join("Rater 1");
  await advance(page, () => press(page, "n", "h", "m", "Escape", "s"));
  await see(page, "You skipped every item, so you have cast no votes.");
  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes("draft:")) localStorage.removeItem(key);
  });
  await button(page, "Go back to what I skipped").click();
  await see(page, "You skipped this one.");
  expect(await page.getByRole("textbox", { name: "Note" }).inputValue()).toBe("hm");
});

test("Tab and Enter alone reach a vote", async () => {
  const page = await (await serve(rowsFor(3, 12))).join("Rater 1");
  const tabTo = async (name) => {
    const focused = button(page, name).and(page.locator(":focus"));
    for (let presses = 0; presses < 20 && (await focused.count()) === 0; presses++) await press(page, "Tab");
    await press(page, "Enter");
  };
  const byTabs = async () => {
    for (const name of ["Answer A is unacceptable", "Rank C", "Send"]) await tabTo(name);
  };
  expect(await voteSentBy(page, byTabs)).toBe("C>B !A");
});

test("on a phone, long answers stack, scrolling ranks nothing, and the controls stay in reach", async () => {
  const long = (word) => `${word} ${"and so on ".repeat(150)}\n\n\`\`\`\n${"wide ".repeat(60)}\n\`\`\``;
  const server = await serve([{ prompt: "Go on.", one: long("One"), two: long("Two"), three: long("x".repeat(300)) }]);
  const page = await server.join("Rater 1", phone);
  const boxes = await Promise.all((await page.locator(".card").all()).map((card) => card.boundingBox()));
  expect(new Set(boxes.map(({ x }) => x)).size).toBe(1);
  expect(await overflowOf(page)).toBe(0);

  const input = await page.context().newCDPSession(page);
  const touch = (type, ...heights) =>
    input.send("Input.dispatchTouchEvent", { type, touchPoints: heights.map((y) => ({ x: 180, y })) });
  await touch("touchStart", 500);
  for (const y of [450, 350, 250]) await touch("touchMove", y);
  // A finger lifted at speed would fling the page, and the next tap would only stop it.
  await page.waitForTimeout(200);
  await touch("touchEnd");
  await page.waitForFunction(() => scrollY > 100);
  expect(await placesOn(page)).toEqual([null, null, null]);
  const send = await button(page, "Send").boundingBox();
  expect(send.y + send.height).toBeLessThan(phone.viewport.height);

  const byTaps = async () => {
    for (const name of ["Rank C", "Tie", "Rank A", "Send"]) await button(page, name).tap();
  };
  expect(await voteSentBy(page, byTaps)).toBe("A=C>B");
});

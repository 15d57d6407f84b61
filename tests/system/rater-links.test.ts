import { expect, test } from "vitest";
import { advance, ballotReady, joinAs, LAN_HOST, press } from "../support/browser.ts";
import { button, FAILED_REQUEST, promptOn, rowsFor, see, setUpBlindTests } from "./set-up-blind-tests.ts";

const { serve, visit } = setUpBlindTests();

const openMenu = (page, name) => page.getByRole("button", { name: `${name}:` }).click();

test("the invite carries on as the same rater, until they hand the browser on", async () => {
  const server = await serve(rowsFor(2, 12));
  const first = await server.join("Rater 1");
  await advance(first, () => press(first, "1"));
  expect(first.url()).toBe(server.inviteUrl);

  const page = await first.context().newPage();
  await page.goto(server.inviteUrl);
  expect(await promptOn(page)).toBe(await promptOn(first));
  await openMenu(page, "Rater 1");
  await button(page, "Rate as someone else").click();
  await see(page, "Your name");
  await joinAs(page, "Rater 2");
  await advance(page, () => press(page, "1"));
  expect(await server.summary()).toMatchObject({ votes: 2, raters: 2 });
});

test("a rater copies their own link over plain http, and the address bar never shows it", async () => {
  const server = await serve(rowsFor(2, 12));
  const invite = Object.assign(new URL(server.inviteUrl), { hostname: LAN_HOST });
  const page = await joinAs(await visit(invite.href), "Rater 1");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await advance(page, () => press(page, "1"));
  await openMenu(page, "Rater 1");
  await button(page, "Copy").click();
  await see(page, "Copied");
  await press(page, "Escape", "n", "ControlOrMeta+v");
  const link = await page.getByRole("textbox", { name: "Note" }).inputValue();
  expect(link).toContain(`${invite.origin}/rate#rater=`);

  const otherDevice = await visit(link);
  expect(await promptOn(otherDevice)).toBe(await promptOn(page));
  expect(otherDevice.url()).toBe(`${invite.origin}/rate`);
  await otherDevice.reload();
  await see(otherDevice, "Rater 1");
  await see(await visit(otherDevice.url()), "Open the link you were given");
});

test("a vote made while the server is down goes when it is back, even from a page opened later", async () => {
  const rows = rowsFor(2, 12);
  const server = await serve(rows);
  const staying = await server.join("Rater 1", { expected: FAILED_REQUEST });
  const leaving = await server.join("Rater 2", { expected: FAILED_REQUEST });
  await server.stop("SIGKILL");
  for (const page of [staying, leaving]) {
    await press(page, "1");
    await see(page, "Your vote is not sent yet. It is kept on this device");
    expect(await page.getByText("Vote saved").count()).toBe(0);
  }
  await leaving.goto("about:blank");

  const restarted = await serve(rows, "--port", server.port);
  await see(staying, "Vote saved");
  expect((await restarted.summary()).votes).toBe(1);
  await leaving.goto(server.inviteUrl);
  await ballotReady(leaving);
  await see(leaving, "Vote saved");
  expect(await restarted.summary()).toMatchObject({ votes: 2, raters: 2 });
});

test("a rater whose item was changed is told, and moves on", async () => {
  const server = await serve([{ id: "1", prompt: "Name a colour.", one: "Red", two: "Blue" }]);
  const page = await server.join("Rater 1", { expected: FAILED_REQUEST });
  await server.stop();
  const changed = await serve(
    [{ id: "1", prompt: "Name a colour.", one: "Green", two: "Blue" }],
    "--port",
    server.port,
  );
  await advance(page, () => press(page, "1"));
  await see(page, "its ballot was withdrawn");
  await see(page, "Green");
  expect((await changed.summary()).votes).toBe(0);
});

test("a closed test says that a late vote did not count, and takes nobody new", async () => {
  const server = await serve(rowsFor(2, 12));
  const page = await server.join("Rater 1", { expected: FAILED_REQUEST });
  await server.change({ closed: true });
  await press(page, "1");
  await see(page, "This test is closed");
  await see(page, "that vote was not counted");
  await see(await visit(server.inviteUrl), "This test is closed");
});

test("a reopened test brings its raters back, and lets in those who were waiting to join", async () => {
  const server = await serve(rowsFor(2, 3));
  const page = await server.join("Rater 1");
  await server.change({ closed: true });
  await page.reload();
  const newcomer = await visit(server.inviteUrl);
  for (const waiting of [page, newcomer]) await see(waiting, "This test is closed");
  await server.change({ closed: false });
  await see(page, "Which answer is better?");
  await see(newcomer, "Your name");
  expect(await page.locator(".card").count()).toBe(2);
});

test("a wrong link says so, and the right one pasted over it works", async () => {
  const server = await serve(rowsFor(2, 12));
  for (const fragment of ["invite=wrong", "rater=wrong", "invite=%E3%80%82"]) {
    const page = await visit(new URL(`/rate#${fragment}`, server.url).href, { expected: FAILED_REQUEST });
    await see(page, "This link doesn’t work");
    await page.goto(server.inviteUrl);
    await see(page, "Your name");
  }
});

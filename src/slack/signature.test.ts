import { expect, test } from "vitest";
import { sign } from "../../tests/support/stand-in-slack.ts";
import { createVerifier } from "./signature.ts";

const NOW = 1_800_000_000_000;
const check = (verify, { body, headers }) => verify({ body: Buffer.from(body), header: (name) => headers[name] });
const signed = (options) => sign("text=team+jokes%E3%80%80", { secret: "s", at: NOW, ...options });
const fresh = () => createVerifier("s", () => NOW);

test("a signature made with openssl is taken once", () => {
  const headers = {
    "x-slack-request-timestamp": "1800000000",
    "x-slack-signature": "v0=a93044cc9e474df26368ee7e0c586de987f7f569c1717a5b33e2ed116bced7ad",
  };
  const verify = fresh();
  expect(check(verify, { body: "text=team+jokes", headers }).expiresAt).toBe(NOW + 300_000);
  expect(() => check(verify, { body: "text=team+jokes", headers })).toThrow("received before");
});

test.each([
  ["another secret", signed({ secret: "t" }), "not signed"],
  ["the same form in other bytes", { ...signed(), body: "text=team%20jokes%E3%80%80" }, "not signed"],
  ["no headers", { body: "", headers: {} }, "not signed"],
  ["a signature that is not ASCII", { body: "", headers: { "x-slack-signature": "é".repeat(67) } }, "not signed"],
  ["a stale request", signed({ at: NOW - 301_000 }), "five minutes"],
  ["one from the future", signed({ at: NOW + 301_000 }), "five minutes"],
  ["a time that is no number", signed({ at: Number.NaN }), "five minutes"],
])("refuses %s", (_, request, reason) => {
  expect(() => check(fresh(), request)).toThrow(reason);
});

test("a request dated ahead is remembered for as long as it is fresh", () => {
  let now = NOW;
  const verify = createVerifier("s", () => now);
  const request = signed({ at: NOW + 299_000 });
  check(verify, request);
  now += 598_000;
  expect(() => check(verify, request)).toThrow("received before");
});

test("an empty secret signs nothing", () => {
  expect(() => createVerifier(" ")).toThrow("empty");
});

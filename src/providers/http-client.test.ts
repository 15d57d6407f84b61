import { once } from "node:events";
import { createServer } from "node:http";
import { afterEach, expect, test, vi } from "vitest";
import { startStandInModel } from "../../tests/support/stand-in-model.ts";
import { createHttpClient } from "./http-client.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  [true, 0],
  [false, 1],
])("with local set to %s, the proxy is asked %i times", async (local, times) => {
  const model = await startStandInModel({ reply: "ok" });
  let asked = 0;
  const turnAway = ({ socket }) => {
    asked++;
    socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
  };
  const proxy = createServer(turnAway).on("connect", turnAway);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  vi.stubEnv("http_proxy", `http://127.0.0.1:${proxy.address().port}`);
  vi.stubEnv("no_proxy", "");
  const client = createHttpClient(local);
  await client.fetch(model.url, { method: "GET" }).catch(() => {});
  await Promise.all([client.close(), model.close(), proxy.close()]);
  expect([asked, model.refusals.length]).toEqual([times, 1 - times]);
});

import { MockLanguageModelV3 } from "ai/test";
import { afterEach, describe, expect, test, vi } from "vitest";
import { startStandInModel } from "../../tests/support/stand-in-model.ts";
import { TastetestError } from "../errors.ts";
import { openCaller } from "./open-caller.ts";

const SCHEMA = { type: "object", properties: {}, additionalProperties: false };
const KEY = "a-very-secret-key";
const opened = [];
afterEach(async () => {
  for (const each of opened.splice(0).reverse()) await each.close();
});

const ask = (text, more = {}) => ({ messages: [{ role: "user", text }], sample: 0, ...more });
const askMany = (caller, count, more) =>
  Promise.all(Array.from({ length: count }, (_, at) => caller.call(ask(`Question ${at}`, more))));
const kinds = (results) => results.map((result) => result.kind ?? result.status);

function repliesInMemory() {
  const rows = new Map();
  return {
    rows,
    read: async (requests) => [...rows.values()].filter(({ request }) => requests.includes(request)),
    save: async (row) => void rows.set(`${row.request} ${row.sample}`, row),
  };
}

async function setUp(script, options = {}, spec = "openai-compatible:m") {
  const server = await startStandInModel(script);
  opened.push(server);
  const replies = repliesInMemory();
  const reopen = async (more = {}, model = spec) => {
    const env = { OPENAI_API_KEY: KEY };
    opened.push(await openCaller(model, { baseUrl: server.url, replies, env, backoffMs: 1, ...options, ...more }));
    return opened.at(-1);
  };
  return { server, replies, reopen, caller: await reopen() };
}

describe("stored replies", () => {
  test("each sample is a call of its own, and a rerun makes none", async () => {
    const { caller, server, reopen } = await setUp({ reply: ["A", "B", "A", "C"] });
    const drawAll = async (from) => {
      const texts = [];
      for (const sample of [0, 1, 2]) texts.push((await from.call(ask("Which?", { sample }))).text);
      return texts.join("");
    };
    expect(await drawAll(caller)).toBe("ABA");
    const again = await reopen();
    expect(await drawAll(again)).toBe("ABA");
    expect(server.requests).toHaveLength(3);
    expect(again.totals()).toMatchObject({ calls: 0, cached: 3 });

    expect(await drawAll(await reopen({ cache: false }))).toBe("CCC");
    expect(await drawAll(await reopen())).toBe("CCC");
  });

  test("whatever could change a reply is part of its key", async () => {
    const { caller, server, reopen } = await setUp({ reply: "ok" });
    const base = ask("ab");
    await caller.call(base);
    const others = [
      ask("aB"),
      { ...base, messages: [{ role: "system", text: "ab" }] },
      { ...base, messages: [...ask("a").messages, ...ask("b").messages] },
      { ...base, schema: SCHEMA },
      { ...base, tools: [{ name: "dim", parameters: {} }] },
      ...["temperature", "topP", "seed", "maxOutputTokens"].map((name) => ({ ...base, settings: { [name]: 1 } })),
    ];
    expect(await caller.recall([base, ...others])).toEqual([expect.anything(), ...others.map(() => undefined)]);
    expect(await (await reopen({}, "openai-compatible:other")).recall([base])).toEqual([undefined]);
    expect(await (await reopen({ baseUrl: `${server.url}/other` })).recall([base])).toEqual([undefined]);
  });

  test("one request made twice at once is paid for once", async () => {
    const { caller, server } = await setUp({ reply: ["first", "second"] });
    const results = await Promise.all([caller.call(ask("Same")), caller.call(ask("Same"))]);
    expect(results.map(({ text }) => text)).toEqual(["first", "first"]);
    expect(server.requests).toHaveLength(1);
  });

  test("once a reply cannot be stored, no more are paid for", async () => {
    const save = () => Promise.reject(new TastetestError("unavailable", "The disk is full."));
    const { caller, server } = await setUp(
      { reply: "ok" },
      { concurrency: 1, replies: { read: async () => [], save } },
    );
    const ends = await Promise.allSettled(["a", "b", "c"].map((text) => caller.call(ask(text))));
    expect(ends.map(({ reason }) => reason.message)).toEqual(Array(3).fill("The disk is full."));
    expect(server.requests).toHaveLength(1);
  });

  test("a faulty reply is asked for again, and a rerun asks only for what failed", async () => {
    const findFault = (text) => (text === "5" ? undefined : "off the scale");
    const { caller, server, reopen } = await setUp({ reply: ["7", "0.8", "5", "9", "9", "9", "5"] });
    expect((await caller.call(ask("One", { findFault }))).text).toBe("5");
    expect(await caller.call(ask("Two", { findFault }))).toMatchObject({ kind: "unusable", rejected: ["9", "9", "9"] });
    const again = await reopen();
    for (const text of ["One", "Two"]) expect((await again.call(ask(text, { findFault }))).text).toBe("5");
    expect(server.requests).toHaveLength(7);
  });
});

describe("servers that misbehave", () => {
  test("a refused parameter is dropped, remembered and recorded", async () => {
    const { caller, server } = await setUp({ reply: "ok", rejects: ["temperature", "response_format", "max_tokens"] });
    const more = { schema: SCHEMA, settings: { temperature: 0, topP: 0.5, maxOutputTokens: 9 } };
    expect(await caller.call(ask("First", more))).toMatchObject({ text: "ok", dropped: ["temperature", "schema"] });
    await askMany(caller, 5, more);
    expect(server.refusals).toEqual([400, 400, 400]);
    expect(server.requests.at(-1).body).toMatchObject({ top_p: 0.5, max_completion_tokens: 9 });
    expect(caller.warnings()).toEqual(["openai-compatible:m does not take temperature, so it was called without."]);
  });

  test("a schema is given up after an unexplained 400 only if that helps", async () => {
    const reply = ({ body, prompt }) => (prompt === "Bad" || body.response_format ? { status: 400 } : "ok");
    const { caller, server } = await setUp({ reply });
    const results = [];
    for (const text of ["Bad", "Good", "Next"]) results.push(await caller.call(ask(text, { schema: SCHEMA })));
    expect(kinds(results)).toEqual(["refused", "replied", "replied"]);
    expect(server.requests.map(({ body }) => !!body.response_format)).toEqual([true, false, true, false, false]);
  });

  test("a cut-off reply is tried once more with more room, and is not stored", async () => {
    const { caller, server, replies } = await setUp({ reply: { finish: "length" } });
    const result = await caller.call(ask("Think", { settings: { maxOutputTokens: 100 } }));
    expect(result).toMatchObject({ kind: "cut_off", reason: expect.stringContaining("cut off") });
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([100, 400]);
    expect(replies.rows.size).toBe(0);
  });

  const english = (tokens) => "the ".repeat(tokens);
  const japanese = (tokens) => "委員会は昨日、別の提案について話し合いました。".repeat(tokens / 20);
  const code = (tokens) => "    if (total[at] > 0) return at;\n".repeat(tokens / 13);
  /** A server's own count: a token for so many characters. */
  const counter = (characters) => (text) => Math.ceil(text.length / characters);

  test.each([
    ["English, to half a window", english(7500), counter(4), 4096, 2050],
    ["English, to half a small window", english(2100), counter(4), 2048, 1026],
    ["English, to half an odd window", english(7100), counter(4), 7000, 3502],
    ["code, by a few tokens", code(3900), counter(2.4), 4096, 4096],
    ["Japanese, where the estimate is far too low", japanese(1500), counter(0.4), 4096, 2050],
  ])("a prompt that the server cut fails, and is not stored: %s", async (_, text, count, window, kept) => {
    const reply = ({ prompt }) => ({ text: "ok", inputTokens: count(prompt) > window ? kept : count(prompt) });
    const { caller, replies } = await setUp({ reply });
    const reason = expect.stringContaining(`read only ${kept.toLocaleString("en")} tokens`);
    expect(await caller.call(ask(text))).toMatchObject({ kind: "too_long", reason });
    expect([replies.rows.size, caller.totals().calls]).toEqual([0, 2]);
  });

  test("a prompt fails if the server dropped an earlier turn", async () => {
    const reply = ({ body }) => ({ text: "ok", inputTokens: counter(4)(body.messages.at(-1).content) });
    const { caller } = await setUp({ reply });
    const messages = [...ask(english(5000)).messages, { role: "assistant", text: "So?" }, ...ask(english(90)).messages];
    expect((await caller.call({ messages, sample: 0 })).kind).toBe("too_long");
  });

  test.each([
    ["a little under the estimate", english(621), counter(4.82), 1],
    ["Japanese, in far fewer tokens", japanese(6000), counter(3.5), 2],
    ["code, in far fewer tokens", code(6000), counter(6), 2],
    ["at half a window by chance", english(2050), counter(4), 2],
    ["with a placeholder for a count", english(6000), () => 10, 1],
  ])("a prompt that was read whole stands, and is stored: %s", async (_, text, count, calls) => {
    const { caller, reopen } = await setUp({ reply: ({ prompt }) => ({ text: "ok", inputTokens: count(prompt) }) });
    expect((await caller.call(ask(text))).text).toBe("ok");
    expect(caller.totals().calls).toBe(calls);
    expect((await (await reopen()).call(ask(text))).cached).toBe(true);
    await caller.call(ask(text + text.slice(0, 200)));
    expect(caller.totals().calls).toBe(calls + 1);
  });

  test.each([
    [{ status: 400, error: "This model's maximum context length is 8192 tokens." }, "too_long", 1],
    [{ status: 400, error: "Blocked by the content management policy." }, "refused", 1],
    [{ finish: "content_filter" }, "refused", 1],
    [{ status: 500 }, "overloaded", 3],
    [{ status: 503 }, "overloaded", 6],
    [{ status: 429 }, "overloaded", 9],
    [{ raw: "<html>Sign in</html>" }, "overloaded", 3],
    [{ raw: '{"choices":[]}' }, "overloaded", 3],
    [{ fault: "drop" }, "overloaded", 3],
  ])("%j fails as %s after %i tries", async (reply, kind, calls) => {
    const { caller } = await setUp({ reply });
    expect(await caller.call(ask("Hello"))).toMatchObject({ status: "failed", kind });
    expect(caller.totals()).toMatchObject({ calls, failed: 1 });
  });

  test("a call that hangs is timed out", async () => {
    const { caller } = await setUp({ reply: { fault: "hang" } }, { timeoutSeconds: 0.02 });
    expect((await caller.call(ask("Hello"))).reason).toBe("no reply came within 0.02 s");
  });

  test("in an outage the rest of the calls are not made", async () => {
    const { caller, server } = await setUp({ reply: { status: 503 } });
    await askMany(caller, 10);
    const sent = server.requests.length;
    expect((await caller.call(ask("More"))).reason).toContain("not called");
    expect(server.requests).toHaveLength(sent);
  });
});

describe("limits", () => {
  test("Retry-After holds back every call, and fewer then go at once", async () => {
    const { caller, server } = await setUp({ reply: [{ status: 429, headers: { "retry-after": "1" } }, "ok"] });
    const all = askMany(caller, 3);
    await vi.waitUntil(() => caller.concurrency() < 8, { timeout: 5000 });
    expect(kinds(await all)).toEqual(["replied", "replied", "replied"]);
    expect(server.requests[1].time - server.requests[0].time).toBeGreaterThan(990);
  });

  test("no call is lost to a rate limit that was not declared", async () => {
    const { caller } = await setUp({ reply: "ok", limit: { calls: 5, ms: 50 } });
    expect(new Set(kinds(await askMany(caller, 60)))).toEqual(new Set(["replied"]));
  });

  test("a wait of hours stops the run", async () => {
    const { caller } = await setUp({ reply: { status: 429, headers: { "retry-after": "7200" } } });
    await expect(caller.call(ask("Hello"))).rejects.toMatchObject({ code: "unavailable", message: /120 minutes/ });
  });

  test("concurrency and the rate are kept to", async () => {
    const { caller, server } = await setUp({ reply: "ok", delayMs: 30 }, { concurrency: 3, rpm: 6000 });
    const started = performance.now();
    await askMany(caller, 20);
    expect(server.mostAtOnce).toBeLessThanOrEqual(3);
    const paced = await setUp({ reply: "ok" }, { rpm: 1200 });
    const between = performance.now();
    await askMany(paced.caller, 8);
    expect(between - started).toBeGreaterThan(190);
    expect(performance.now() - between).toBeGreaterThan(7 * 50);
  });

  test("a signal stops the calls that wait, and one in flight is stored", async () => {
    const stop = new AbortController();
    const reply = () => {
      stop.abort();
      return "ok";
    };
    const { caller, replies } = await setUp({ reply }, { concurrency: 1 });
    const ends = await Promise.allSettled(["a", "b", "c"].map((text) => caller.call(ask(text), stop.signal)));
    expect(ends.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "rejected"]);
    expect(replies.rows.size).toBe(1);
  });
});

describe("caps", () => {
  test("the cap on calls is met exactly, and stored replies are still served", async () => {
    const { caller, server } = await setUp({ reply: "ok" }, { maxCalls: 7 });
    expect(kinds(await askMany(caller, 30)).filter((kind) => kind === "capped")).toHaveLength(23);
    expect(server.requests).toHaveLength(7);
    expect((await caller.call(ask("Question 0"))).cached).toBe(true);
  });

  test.each([0.01, 0.3])("a model that writes all it may never passes a cap of $%d", async (maxCost) => {
    const reply = ({ body }) => ({ text: "ok", outputTokens: body.max_tokens });
    const { caller } = await setUp({ reply }, { maxCost }, "openai:gpt-4o");
    expect(kinds(await askMany(caller, 30))).toContain("capped");
    expect(caller.totals().cost).toBeLessThanOrEqual(maxCost);
    expect(caller.totals().cost).toBeGreaterThan(0.8 * maxCost);
  });

  test("a server that ignores the limit on tokens is held to what its calls have cost", async () => {
    const reply = { text: "ok", inputTokens: 0, outputTokens: 100_000 };
    const { caller, server } = await setUp({ reply }, { maxCost: 3.5, price: { input: 0, output: 10 } });
    await askMany(caller, 30);
    expect(server.requests).toHaveLength(3);
  });

  test("a reasoning model is cut off once, and then given the room that it needs", async () => {
    const reply = ({ body: { max_tokens }, prompt }) =>
      max_tokens < 6000 || prompt === "Endless"
        ? { finish: "length", outputTokens: max_tokens }
        : { text: "ok", outputTokens: 6000 };
    const { caller, server } = await setUp({ reply }, { maxCost: 9, price: { input: 1, output: 1 } });
    for (const text of ["One", "Two"]) expect((await caller.call(ask(text))).text).toBe("ok");
    expect((await caller.call(ask("Endless"))).reason).toMatch(/after 32,768 tokens, under the cap on cost$/);
    expect(server.requests.map(({ body }) => body.max_tokens)).toEqual([4096, 16_384, 16_384, 16_384, 32_768]);
  });

  test("a cap on cost needs a price, and a number", async () => {
    await expect(openCaller("ollama:llama3.2", { maxCost: 1, env: {} })).rejects.toThrow(/price of ollama:llama3.2/);
    await expect(openCaller("ollama:x", { maxCalls: Number.NaN })).rejects.toThrow(/maxCalls must be a number/);
    await expect(openCaller("ollama:x", { maxCost: 1, price: "1,2" })).rejects.toThrow(/price must be/);
  });
});

describe("keys and prompts", () => {
  test.each([
    [{ key: "another" }, /refused the key \(HTTP 401\)\. Check OPENAI_API_KEY\.$/],
    [{ models: ["gpt-5"] }, /^There is no model openai:gpt-4o at http/],
  ])("%j stops every call after one request", async (script, message) => {
    const { caller, server } = await setUp({ reply: "ok", ...script }, { concurrency: 1 }, "openai:gpt-4o");
    const ends = await Promise.allSettled(Array.from({ length: 20 }, (_, at) => caller.call(ask(`${at}`))));
    for (const { reason } of ends) expect(reason.message).toMatch(message);
    expect(ends[0].reason.cause).toBeUndefined();
    expect(server.refusals).toHaveLength(1);
  });

  test("a server that is not running stops the run", async () => {
    const { caller, server } = await setUp({ reply: "ok" });
    await server.close();
    await expect(caller.call(ask("Hello"))).rejects.toThrow(/^Could not reach .*ECONNREFUSED/);
  });

  test("an error that repeats the key or the prompt is not passed on, nor taken at its word", async () => {
    const prompt = 'Why do I get "invalid api key"\nand model not found?';
    const echoes = [`Bad input: ${prompt}`, `Bad input: ${prompt.slice(0, 20)}…`, `Bad token ${KEY}`];
    const { caller } = await setUp({ reply: echoes.map((error) => ({ status: 400, error })) }, {}, "openai:gpt-4o");
    const reasons = [];
    for (const _ of echoes) reasons.push((await caller.call(ask(prompt))).reason);
    expect(reasons).toEqual(["HTTP 400", "HTTP 400", "HTTP 400: Bad token [key]"]);
  });

  test.each(["openai-compatible:m", "ollama:llama3.2:1b"])("%s is sent no other provider's key", async (spec) => {
    const { caller, server } = await setUp({ reply: "ok" }, {}, spec);
    await caller.call(ask("Hello"));
    expect(JSON.stringify(server.requests)).not.toContain(KEY);
  });

  test("a redirect is not followed with the key", async () => {
    const other = await setUp({ reply: "ok" });
    const reply = { status: 307, headers: { location: `${other.server.url}/chat/completions` } };
    const { caller } = await setUp({ reply }, {}, "openai:gpt-4o");
    await expect(caller.call(ask("Hello"))).rejects.toThrow(/redirects/);
    expect(other.server.requests).toEqual([]);
  });

  test.each([
    ["gpt-4o", {}, /PROVIDER:MODEL/],
    ["constructor:x", {}, /The providers are openai, anthropic/],
    ["anthropic:claude-haiku-4-5", {}, /needs ANTHROPIC_API_KEY/],
    ["openai:gpt-4o", { env: { OPENAI_API_KEY: "two\nlines" } }, /^OPENAI_API_KEY holds a space/],
    ["openai-compatible:m", {}, /--base-url/],
    ["openai-compatible:m", { baseUrl: "localhost:8080" }, /must begin with http/],
    ["openai-compatible:m", { baseUrl: "http://me:secret@127.0.0.1/v1" }, /takes no password/],
  ])("%s with %j is refused before any call", async (spec, options, message) => {
    await expect(openCaller(spec, { env: {}, ...options })).rejects.toThrow(message);
  });
});

test("any AI SDK model will do, and its reasoning is kept apart", async () => {
  const doGenerate = {
    content: [
      { type: "reasoning", text: "Hmm." },
      { type: "text", text: "Yes." },
    ],
    finishReason: { unified: "stop" },
    usage: { inputTokens: { total: 1000 }, outputTokens: { total: 100 } },
    warnings: [],
  };
  const caller = await openCaller(new MockLanguageModelV3({ provider: "openai.chat", modelId: "gpt-4o", doGenerate }));
  opened.push(caller);
  const usage = { cost: expect.closeTo(0.0035, 9) };
  expect(await caller.call(ask("Well?"))).toMatchObject({ text: "Yes.", reasoning: "Hmm.", usage });
});

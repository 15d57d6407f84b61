import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { openCaller } from "./open-caller.ts";
import { PROVIDERS } from "./providers.ts";

const TEXT = '{"score":4}';
const schema = {
  type: "object",
  properties: { score: { type: "integer" } },
  required: ["score"],
  additionalProperties: false,
};
const messages = [
  { role: "system", text: "Grade it." },
  { role: "user", text: "Use {{name}}, a<b and $&" },
];
/** Every provider's key is set, so that each test also shows that only its own is sent. */
const env = {
  ...Object.fromEntries(Object.entries(PROVIDERS).map(([name, { keys }]) => [keys[0], `secret(${name})`])),
  AWS_REGION: "us-east-1",
};

const chat = {
  choices: [{ index: 0, message: { role: "assistant", content: TEXT }, finish_reason: "stop" }],
  usage: { prompt_tokens: 30, completion_tokens: 7 },
};
const gemini = {
  candidates: [
    { content: { role: "model", parts: [{ text: "Hmm.", thought: true }, { text: TEXT }] }, finishReason: "STOP" },
  ],
  usageMetadata: { promptTokenCount: 30, candidatesTokenCount: 4, thoughtsTokenCount: 3 },
};
const claude = {
  type: "message",
  content: [{ type: "text", text: TEXT }],
  stop_reason: "end_turn",
  usage: { input_tokens: 30, output_tokens: 7 },
};
const converse = {
  output: {
    message: { role: "assistant", content: [{ toolUse: { toolUseId: "1", name: "json", input: { score: 4 } } }] },
  },
  stopReason: "tool_use",
  usage: { inputTokens: 30, outputTokens: 7, totalTokens: 37 },
};
const NOVA = "bedrock:amazon.nova-lite-v1:0";

let server, url, seen, answer;
beforeAll(async () => {
  server = createServer(async (request, response) => {
    seen = { path: request.url, headers: request.headers, body: await json(request) };
    response.writeHead(answer.status ?? 200, { "content-type": "application/json" }).end(JSON.stringify(answer.body));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  url = `http://127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close());
afterEach(() => vi.unstubAllEnvs());

async function roundTrip(spec, given, variables = env) {
  answer = given;
  const caller = await openCaller(spec, { baseUrl: `${url}/v1`, env: variables });
  return caller.call({ messages, schema, sample: 0 }).finally(() => caller.close());
}

test.each([
  ["openai:gpt-5-mini", "/v1/chat/completions", chat, "response_format.json_schema.schema", true],
  ["anthropic:claude-haiku-4-5", "/v1/messages", claude, "output_config.format.schema", true],
  ["google:gemini-2.5-flash", "/v1/models/gemini-2.5-flash:generateContent", gemini, "generationConfig", true],
  ["vertex:gemini-2.5-flash", "/v1/models/gemini-2.5-flash:generateContent", gemini, "generationConfig", true],
  [NOVA, "/v1/model/amazon.nova-lite-v1%3A0/converse", converse, "toolConfig.tools.0.toolSpec.inputSchema", true],
  ["ollama:llama3.2:1b", "/v1/chat/completions", chat, "response_format.json_schema.schema", false],
  ["openai-compatible:org/model", "/v1/chat/completions", chat, "response_format.json_schema.schema", false],
])("%s makes a round trip in its own format", async (spec, path, body, schemaPath, isPriced) => {
  const reply = await roundTrip(spec, { body });
  expect(reply).toMatchObject({ text: TEXT, toolCalls: [], usage: { inputTokens: 30, outputTokens: 7 } });
  expect(reply.usage.cost > 0).toBe(isPriced);
  expect(seen.path).toBe(path);
  for (const { text } of messages) expect(JSON.stringify(seen.body)).toContain(text);
  expect(JSON.stringify(schemaPath.split(".").reduce((part, key) => part[key], seen.body))).toContain('"score"');
  expect(JSON.stringify(seen).match(/secret\(.*?\)/g)).toEqual([`secret(${spec.split(":")[0]})`]);
});

test("Bedrock signs with AWS credentials where there is no key", async () => {
  vi.stubEnv("AWS_PROFILE", undefined);
  vi.stubEnv("AWS_BEARER_TOKEN_BEDROCK", undefined);
  vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
  vi.stubEnv("AWS_ACCESS_KEY_ID", "TESTID");
  vi.stubEnv("AWS_SECRET_ACCESS_KEY", "test");
  expect((await roundTrip(NOVA, { body: converse }, { AWS_REGION: "eu-west-1" })).text).toBe(TEXT);
  expect(seen.headers.authorization).toMatch(/^AWS4-HMAC-SHA256 Credential=TESTID\/\d+\/eu-west-1\/bedrock\//);
});

test("OpenAI's own service is called through the Responses API", async () => {
  const content = [{ type: "output_text", text: TEXT, annotations: [] }];
  const output = [{ type: "message", role: "assistant", id: "1", content }];
  answer = { body: { output, usage: { input_tokens: 30, output_tokens: 7 } } };
  const toLoopback = (address, init) => fetch(url + new URL(address).pathname, init);
  const caller = await openCaller(await PROVIDERS.openai.load({ id: "gpt-5", apiKey: "k", env, fetch: toLoopback }));
  const reply = await caller.call({ messages, schema, sample: 0, settings: { temperature: 0 } });
  await caller.close();
  expect(reply).toMatchObject({ text: TEXT, dropped: ["temperature"] });
  expect(seen).toMatchObject({ path: "/v1/responses", body: { store: false, text: { format: { schema } } } });
});

const googleError = (code, status, message) => ({ status: code, body: { error: { code, status, message } } });
const claudeError = (status, type, message) => ({ status, body: { type: "error", error: { type, message } } });

test.each([
  ["google:gemini-2.5-flash", googleError(400, "INVALID_ARGUMENT", "API key not valid."), /refused the key/],
  ["google:gemini-9", googleError(404, "NOT_FOUND", "models/gemini-9 is not found"), /There is no model/],
  ["vertex:gemini-2.5-flash", googleError(403, "PERMISSION_DENIED", "Denied."), /not open to this key/],
  ["anthropic:claude-9", claudeError(404, "not_found_error", "model: claude-9"), /There is no model/],
  ["anthropic:claude-9", claudeError(400, "invalid_request_error", "Your credit balance is too low."), /out of credit/],
  ["openai:gpt-5", { status: 429, body: { error: { message: "No.", code: "insufficient_quota" } } }, /out of credit/],
  [NOVA, { status: 400, body: { message: "The provided model identifier is invalid." } }, /There is no model/],
])("%s stops the run at %j", async (spec, given, message) => {
  await expect(roundTrip(spec, given)).rejects.toThrow(message);
});

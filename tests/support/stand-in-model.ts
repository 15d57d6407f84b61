import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text as readText } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";

const content = z.union([z.string(), z.array(z.strictObject({ type: z.literal("text"), text: z.string() }))]);
const object = z.record(z.string(), z.unknown());
const chatRequest = z.strictObject({
  model: z.string(),
  messages: z.array(z.strictObject({ role: z.enum(["system", "developer", "user", "assistant"]), content })).min(1),
  temperature: z.number().min(0).max(2).optional(),
  top_p: z.number().min(0).max(1).optional(),
  seed: z.int().optional(),
  max_tokens: z.int().positive().optional(),
  max_completion_tokens: z.int().positive().optional(),
  stream: z.literal(false).optional(),
  response_format: z.looseObject({ type: z.enum(["text", "json_object", "json_schema"]) }).optional(),
  tools: z.array(z.strictObject({ type: z.literal("function"), function: object })).optional(),
  tool_choice: z.unknown().optional(),
});

export interface Seen {
  /** Counts from 0, over the requests that reached the script. */
  index: number;
  /** How often the same messages reached the script before. */
  repeat: number;
  /** The text of all messages, with a blank line between them. */
  prompt: string;
  body: z.infer<typeof chatRequest>;
  headers: IncomingHttpHeaders;
  /** On `performance.now()`'s clock. */
  time: number;
}

/** A string is a plain reply. */
export type Scripted =
  | string
  | {
      text?: string;
      reasoning?: string;
      toolCalls?: { name: string; arguments: string }[];
      finish?: "stop" | "length" | "content_filter";
      /** By default a token for every four characters. */
      inputTokens?: number;
      outputTokens?: number;
      /** An HTTP error, in place of a reply. */
      status?: number;
      error?: string;
      headers?: Record<string, string>;
      /** The whole body, in place of a chat completion. */
      raw?: string;
      /** `hang` never answers; `drop` breaks the connection. */
      fault?: "hang" | "drop";
    };

export interface StandInOptions {
  /** A list is given out in order, and its last entry repeats. */
  reply: Scripted | Scripted[] | ((seen: Seen) => Scripted | Promise<Scripted>);
  delayMs?: number;
  /** Any other key gets 401. */
  key?: string;
  /** Any other model gets 404. */
  models?: string[];
  /** Parameters that get 400, such as `temperature` or `response_format`. */
  rejects?: string[];
  /** More than `calls` in any `ms` get 429, with `Retry-After`. */
  limit?: { calls: number; ms: number };
}

export interface StandInModel {
  /** For `--base-url`. */
  url: string;
  /** The requests that reached the script. */
  requests: Seen[];
  /** The status of each request that was turned away before it. */
  refusals: number[];
  /** The most requests that were open at once. */
  mostAtOnce: number;
  close(): Promise<void>;
}

/** An OpenAI-compatible server on loopback. It answers 400 to anything that the protocol does not allow. */
export async function startStandInModel(options: StandInOptions): Promise<StandInModel> {
  const { reply, delayMs, key, models, rejects = [], limit } = options;
  const repeats = new Map<string, number>();
  let open = 0;

  function refuse(status: number, error: string, headers?: Record<string, string>): Scripted {
    standIn.refusals.push(status);
    return { status, error, headers };
  }

  async function answer(route: string, headers: IncomingHttpHeaders, text: string): Promise<[Scripted, Seen?]> {
    if (route !== "POST /v1/chat/completions") return [refuse(404, `Unknown route: ${route}`)];
    if (key && headers.authorization !== `Bearer ${key}`) {
      return [refuse(401, `Incorrect API key provided: ${headers.authorization}`)];
    }
    const { data: body, error } = chatRequest.safeParse(JSON.parse(text));
    if (!body) return [refuse(400, z.prettifyError(error))];
    if (models && !models.includes(body.model)) return [refuse(404, `The model \`${body.model}\` does not exist.`)];
    const rejected = rejects.find((name) => name in body);
    if (rejected) {
      const advice = rejected === "max_tokens" ? " Use 'max_completion_tokens' instead." : "";
      return [refuse(400, `Unsupported parameter: '${rejected}' is not supported with this model.${advice}`)];
    }
    const time = performance.now();
    const wait = limit ? (standIn.requests.at(-limit.calls)?.time ?? -Infinity) + limit.ms - time : 0;
    if (wait > 0) {
      const waits = { "retry-after": String(Math.ceil(wait / 1000)), "retry-after-ms": String(Math.ceil(wait)) };
      return [refuse(429, "Rate limit reached.", waits)];
    }
    const prompt = body.messages
      .map(({ content }) => (typeof content === "string" ? content : content.map((part) => part.text).join("")))
      .join("\n\n");
    const seen = { index: standIn.requests.length, repeat: repeats.get(prompt) ?? 0, prompt, body, headers, time };
    repeats.set(prompt, seen.repeat + 1);
    standIn.requests.push(seen);
    if (delayMs) await sleep(delayMs);
    if (typeof reply === "function") return [await reply(seen), seen];
    return [Array.isArray(reply) ? reply[Math.min(seen.index, reply.length - 1)]! : reply, seen];
  }

  function respond(response: ServerResponse, scripted: Scripted, seen?: Seen): void {
    const step = typeof scripted === "string" ? { text: scripted } : scripted;
    if (step.fault === "drop") response.destroy();
    if (step.fault) return;
    response.writeHead(step.status ?? 200, { "content-type": "application/json", ...step.headers });
    const body = step.status ? { error: { message: step.error ?? "Something went wrong." } } : completion(step, seen!);
    response.end(step.raw ?? JSON.stringify(body));
  }

  function completion(step: Exclude<Scripted, string>, { index, prompt, body }: Seen): unknown {
    const { text = "", reasoning, toolCalls, finish = toolCalls ? "tool_calls" : "stop" } = step;
    const input = step.inputTokens ?? Math.ceil(prompt.length / 4);
    const output = step.outputTokens ?? Math.ceil(text.length / 4);
    const calls = toolCalls?.map((call, at) => ({ id: `call_${at}`, type: "function", function: call }));
    const message = { role: "assistant", content: text, reasoning_content: reasoning, tool_calls: calls };
    return {
      id: `chatcmpl-${index}`,
      object: "chat.completion",
      created: 1,
      model: body.model,
      choices: [{ index: 0, message, finish_reason: finish }],
      usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
    };
  }

  const server = createServer(async (request, response) => {
    standIn.mostAtOnce = Math.max(standIn.mostAtOnce, ++open);
    response.once("close", () => open--);
    // A client that is killed may leave a request half sent.
    const text = await readText(request).catch(() => undefined);
    if (text !== undefined)
      respond(response, ...(await answer(`${request.method} ${request.url}`, request.headers, text)));
  });
  server.keepAliveTimeout = 60_000;
  await once(server.listen(0, "127.0.0.1"), "listening");
  const standIn: StandInModel = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests: [],
    refusals: [],
    mostAtOnce: 0,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
  return standIn;
}

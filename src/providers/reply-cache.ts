import { hash } from "node:crypto";
import DataLoader from "dataloader";
import type { CallRequest, Reply, ReplyStore, StoredReply } from "./caller.ts";
import type { Endpoint } from "./endpoint.ts";

/** All that is stored for one request, whatever the sample. */
export interface Shelf {
  request: string;
  /** Each reply's JSON, by sample. */
  samples: Promise<Map<number, string>>;
}

/** With no cache, so that a long run does not hold every reply. */
const BY_TURN = { cache: false, batchScheduleFn: (read: () => void) => void setImmediate(read) };

/**
 * Finds each request's shelf. A prompt is hashed and looked up once for all its samples, and the lookups of one turn
 * of the event loop share a query.
 */
export function createShelfFinder(
  { provider, id, address }: Endpoint,
  replies: ReplyStore | undefined,
): (request: CallRequest) => Shelf {
  const known = new WeakMap<CallRequest["messages"], Shelf & { from: CallRequest }>();
  const shelves = replies && new DataLoader((requests: readonly string[]) => readSamples(replies, requests), BY_TURN);

  return (from) => {
    const { messages, schema, settings, tools, keepCutOff } = from;
    const found = known.get(messages);
    const same = found?.from;
    if (
      same &&
      same.schema === schema &&
      same.settings === settings &&
      same.tools === tools &&
      same.keepCutOff === keepCutOff
    ) {
      return found;
    }
    const { temperature, topP, maxOutputTokens, seed } = settings ?? {};
    // With each text's length in front, the texts can be hashed as they are, and are spared escaping.
    const shape = messages.map(({ role, text }) => [role, text.length]);
    const head = [provider, id, address, temperature, topP, maxOutputTokens, seed, keepCutOff, schema, tools, shape];
    const request = hash("sha256", JSON.stringify(head) + messages.map(({ text }) => text).join(""), "base64url");
    const shelf = { request, samples: shelves?.load(request) ?? Promise.resolve(new Map()), from };
    known.set(messages, shelf);
    return shelf;
  };
}

async function readSamples(replies: ReplyStore, requests: readonly string[]): Promise<Map<number, string>[]> {
  const byRequest = new Map(requests.map((request) => [request, new Map<number, string>()]));
  const found = await replies.read([...byRequest.keys()]);
  for (const { request, sample, content } of found) byRequest.get(request)!.set(sample, content);
  return requests.map((request) => byRequest.get(request)!);
}

/** The stored reply, unless the request finds fault with it. */
export function takeReply(samples: Map<number, string>, { sample, findFault }: CallRequest): Reply | undefined {
  const content = samples.get(sample);
  if (content === undefined) return undefined;
  const reply: Reply = JSON.parse(content);
  reply.cached = true;
  return findFault?.(reply.text) === undefined ? reply : undefined;
}

export async function keepReply(
  replies: ReplyStore | undefined,
  { request, sample }: Omit<StoredReply, "content">,
  reply: Reply,
): Promise<void> {
  await replies?.save({ request, sample, content: JSON.stringify(reply) });
}

import type { ErrorReply } from "../../server/contract.ts";

/** A server that has hung is treated as one that is down. */
const TIMEOUT_MS = 10_000;

/** A request that failed. `status` is 0 where no reply came. */
export class RequestError extends Error {
  readonly status: number;
  readonly code: ErrorReply["error"]["code"] | undefined;

  constructor(status: number, reply?: ErrorReply) {
    super(reply?.error?.message ?? `HTTP ${status}`);
    this.status = status;
    this.code = reply?.error?.code;
  }

  /** The same request may work later. A refusal that is not the API's own comes from a proxy or tunnel in between. */
  get passing(): boolean {
    return this.code === undefined || this.status === 429 || this.status >= 500;
  }

  get badToken(): boolean {
    return this.code === "unauthorized" || this.code === "forbidden";
  }
}

/** Calls the API. Gives null for a 204, and throws nothing but `RequestError`. */
export async function request<Reply>(method: string, path: string, token: string, body?: unknown): Promise<Reply> {
  // A link mangled by a mail program can hold characters that no header may, which would look like a server that is down.
  const headers = { Authorization: `Bearer ${token.replace(/[^ -~]/g, "?")}` };
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(path, {
      method,
      headers: body === undefined ? headers : { ...headers, "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new RequestError(0);
  }
  if (!response.ok) throw new RequestError(response.status, reply as ErrorReply);
  return reply as Reply;
}

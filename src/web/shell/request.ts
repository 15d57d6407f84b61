import type { ErrorReply } from "../../server/contract.ts";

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

interface RequestOptions<Reply> {
  method: string;
  path: string;
  token: string;
  /** A form goes as it is, and anything else as JSON. */
  body?: unknown;
  signal?: AbortSignal;
  /** By default the reply is JSON, or null for a 204. */
  read?(response: Response): Promise<Reply>;
}

/** Calls the API, for as long as it takes. Throws nothing but `RequestError`. */
export async function request<Reply>({
  method,
  path,
  token,
  body,
  signal,
  read,
}: RequestOptions<Reply>): Promise<Reply> {
  // A link mangled by a mail program can hold characters that no header may, which would look like a server that is down.
  const headers = { Authorization: `Bearer ${token.replace(/[^ -~]/g, "?")}` };
  const isJson = body !== undefined && !(body instanceof FormData);
  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(path, {
      method,
      headers: isJson ? { ...headers, "Content-Type": "application/json" } : headers,
      body: isJson ? JSON.stringify(body) : (body as FormData | undefined),
      signal,
    });
    if (response.ok && read) return await read(response);
    reply = response.status === 204 ? null : await response.json();
  } catch {
    throw new RequestError(0);
  }
  if (!response.ok) throw new RequestError(response.status, reply as ErrorReply);
  return reply as Reply;
}

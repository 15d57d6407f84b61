import { Agent, EnvHttpProxyAgent, request } from "undici";

export interface HttpClient {
  fetch: typeof fetch;
  close(): Promise<void>;
}

/**
 * What the adapters send through. Node's own `fetch` gives up after five minutes, which a reasoning model can need,
 * ignores `HTTPS_PROXY`, and follows redirects with the key attached.
 */
export function createHttpClient(local: boolean): HttpClient {
  const noTimeouts = { headersTimeout: 0, bodyTimeout: 0 };
  const dispatcher = local ? new Agent(noTimeouts) : new EnvHttpProxyAgent(noTimeouts);
  return {
    async fetch(url, { method, headers, body, signal } = {}) {
      const options = { method, headers: headers as Record<string, string>, body: body as string, signal, dispatcher };
      const response = await request(String(url), options);
      const bytes = await response.body.arrayBuffer();
      const init = { status: response.statusCode, headers: response.headers as Record<string, string> };
      return new Response(bytes.byteLength > 0 ? bytes : null, init);
    },
    close: () => dispatcher.destroy(),
  };
}

import { request } from "./request.ts";

/** Long enough for a large image on a phone's slow link. */
const TIMEOUT_MS = 120_000;

/** An `img` cannot send a token, so images are fetched. Throws nothing but `RequestError`. */
export function requestImage(path: string, token: string): Promise<Blob> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  return request({ method: "GET", path, token, signal, read: (response) => response.blob() });
}

import { RequestError } from "./request.ts";

/** Long enough for a large picture on a phone's slow link. */
const TIMEOUT_MS = 120_000;

/** An `img` cannot send a token, so pictures are fetched. Throws nothing but `RequestError`. */
export async function requestImage(path: string, token: string): Promise<Blob> {
  try {
    const headers = { Authorization: `Bearer ${token}` };
    const response = await fetch(path, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
    if (!response.ok) throw new RequestError(response.status, await response.json());
    return await response.blob();
  } catch (error) {
    throw error instanceof RequestError ? error : new RequestError(0);
  }
}

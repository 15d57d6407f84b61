import { setTimeout as sleep } from "node:timers/promises";
import { type ErrorCode, TastetestError } from "../errors.ts";

/** An Argilla server's REST API. Paths are those under `/api/v1`. */
export interface Argilla {
  /** With no slash at its end. */
  url: string;
  call<Reply>(method: "GET" | "POST" | "PUT" | "PATCH", path: string, body?: unknown): Promise<Reply>;
  list<Entry>(path: string): Promise<Entry[]>;
}

/** A page of a thousand records with their votes can take Argilla fifteen seconds. */
const TIMEOUT = 120_000;
/** Only reading is tried again: a write whose reply was lost may have been done. */
const PAUSES = [250, 1000];

const CODES: Record<number, ErrorCode> = { 401: "unauthorized", 403: "forbidden", 409: "conflict" };
const ADVICE: Record<number, string> = {
  401: "Check ARGILLA_API_KEY; Argilla shows it under My settings.",
  403: "ARGILLA_API_KEY must be an owner's, or that of an admin of this workspace.",
  404: "Check that ARGILLA_API_URL is the address of Argilla's front page.",
};

/** `signal` ends every call, in place of each one's own time limit. */
export function connectArgilla(env: NodeJS.ProcessEnv, signal?: AbortSignal): Argilla {
  const { url, key } = readAddress(env);

  async function send<Reply>(method: string, path: string, body: unknown): Promise<Reply> {
    const { status, text } = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { "x-argilla-api-key": key, "content-type": "application/json" },
      body: JSON.stringify(body),
      // Following a redirect would hand the key to whichever host it names.
      redirect: "manual",
      signal: signal ?? AbortSignal.timeout(TIMEOUT),
    })
      .then(async (reply) => ({ status: reply.status, text: await reply.text() }))
      .catch((cause: Error) => {
        const reason = (cause.cause as NodeJS.ErrnoException | undefined)?.code ?? cause.message;
        throw new TastetestError("unavailable", `Argilla did not answer (${reason}). Check ARGILLA_API_URL.`, {
          cause,
        });
      });
    if (status >= 300) throw refusal(status, text);
    try {
      return JSON.parse(text);
    } catch {
      throw new TastetestError("bad_input", `The reply is not Argilla's. ${ADVICE[404]}`);
    }
  }

  const call: Argilla["call"] = async (method, path, body) => {
    for (const pause of method === "GET" ? PAUSES : []) {
      try {
        return await send(method, path, body);
      } catch (error) {
        if ((error as TastetestError).code !== "unavailable" || signal?.aborted) throw error;
        await sleep(pause);
      }
    }
    return send(method, path, body);
  };
  return { url, call, list: async <Entry>(path: string) => (await call<{ items: Entry[] }>("GET", path)).items };
}

function readAddress(env: NodeJS.ProcessEnv): { url: string; key: string } {
  const [address, key] = [env.ARGILLA_API_URL?.trim(), env.ARGILLA_API_KEY?.trim()];
  if (!address || !key) {
    const message = "Set ARGILLA_API_URL to Argilla's address, and ARGILLA_API_KEY to an owner's or admin's key.";
    throw new TastetestError("bad_input", message);
  }
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new TastetestError("bad_input", "ARGILLA_API_URL must be an address such as https://argilla.example.com.");
  }
  // fetch would refuse it too, but with the key in its message.
  if (/[^ -~]/.test(key)) throw new TastetestError("bad_input", "ARGILLA_API_KEY holds a character that no key has.");
  return { url: url.origin + url.pathname.replace(/(\/api(\/v1)?)?\/*$/, ""), key };
}

function refusal(status: number, text: string): TastetestError {
  if (status < 400) {
    return new TastetestError("bad_input", "ARGILLA_API_URL redirects. Set it to the address that it leads to.");
  }
  const code = status === 429 || status >= 500 ? "unavailable" : (CODES[status] ?? "bad_input");
  // Argilla words its reasons in several shapes, some of which repeat the whole request.
  const reason = /"(?:detail|msg|message)": ?"((?:[^"\\]|\\.){1,300})/.exec(text)?.[1];
  return new TastetestError(code, `Argilla answered ${status}. ${ADVICE[status] ?? reason ?? ""}`.trim());
}

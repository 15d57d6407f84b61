import { APICallError } from "@ai-sdk/provider";
import type { Attempt, Outcome, Parameter } from "./attempt.ts";
import type { Endpoint } from "./endpoint.ts";
import { PROVIDERS } from "./providers.ts";

const WRONG_KEY = /api[ _-]?key (is )?(not valid|invalid|expired)|(invalid|incorrect)[ _](x-)?api[ _-]?key/i;
const WRONG_MODEL =
  /model_not_found|(invalid|unknown|no such) model|not a valid model|model identifier is invalid|model\b.{0,80}(not found|not exist)/i;
const NO_CREDIT = /insufficient_quota|credit balance is too low/i;
const TOO_LONG =
  /context[ _](length|size|window)|(prompt|input) is too long|too many (input )?tokens|exceeds the maximum number of tokens/i;
const FILTERED = /content[ _](filter|policy|management)|moderation/i;
const PARAMETERS: [Parameter, RegExp][] = [
  ["max_tokens", /max_completion_tokens/],
  ["top_p", /top_?p\b/i],
  ["temperature", /temperature/i],
  ["seed", /\bseed\b/i],
  ["schema", /response_?format|schema|structured|json[ _]mode|grammar|tool_?choice|output_config/i],
];
const LONGEST_QUOTE = 300;
/** A run of this many characters that is also in the prompt is taken for an echo of it. */
const ECHO = 16;

/** What an error from a provider's adapter means. Adapters put the whole prompt on errors, so none is passed on. */
export function readFault(error: unknown, attempt: Attempt, endpoint: Endpoint, key: string | undefined): Outcome {
  const { spec, address, provider } = endpoint;
  const at = address ? ` at ${address}` : "";
  const { keys = [], signIn } = Object.hasOwn(PROVIDERS, provider) ? PROVIDERS[provider]! : {};
  const keyAdvice = `Check ${keys[0] ?? "its key"}${signIn ? `, or ${signIn}` : ""}.`;
  const said = quote(error instanceof Error ? error.message : String(error), attempt, key);
  const fatal = (reason: string): Outcome => ({ kind: "fatal", code: "bad_input", reason });

  if (!APICallError.isInstance(error) || error.statusCode === undefined) {
    const code = networkCode(error);
    if (code && /^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/.test(code)) {
      return { kind: "lost", reason: "the connection broke before the reply came" };
    }
    if (code) return { kind: "unreachable", reason: `could not reach ${spec}${at} (${code})` };
    const isSignIn = error instanceof Error && /credential|invalid_grant|api key/i.test(error.message);
    if (isSignIn) return fatal(`Could not sign in for ${spec}. ${keyAdvice}`);
    return { kind: "broken", reason: `the call failed${said}` };
  }

  const status = error.statusCode;
  const text = withoutPrompt(`${error.message} ${error.responseBody ?? ""}`, attempt);
  const reason = `HTTP ${status}${said}`;
  const retryAfter = readRetryAfter(error.responseHeaders ?? {}, text);
  if (status < 300) return { kind: "broken", reason: "the server's reply was not in the provider's format" };
  if (status < 400) return fatal(`The server${at} redirects elsewhere (HTTP ${status}). Give its final address.`);
  // Servers quote part of a wrong key, so their words are left out.
  if (status === 401 || WRONG_KEY.test(text)) return fatal(`${spec} refused the key (HTTP ${status}). ${keyAdvice}`);
  if (status === 402 || NO_CREDIT.test(text)) {
    return {
      kind: "fatal",
      code: "unavailable",
      reason: `The account behind ${spec} is out of credit (HTTP ${status}).`,
    };
  }
  if (status === 429) return { kind: "limited", reason, retryAfter };
  if (status < 500 && FILTERED.test(text)) return { kind: "refused", reason };
  if (status === 403) return fatal(`${spec} is not open to this key (${reason}). ${keyAdvice}`);
  if (status === 404 || status === 405 || (status < 500 && WRONG_MODEL.test(text))) {
    return fatal(`There is no model ${spec}${at} (${reason}). Check its name${address ? " and the address" : ""}.`);
  }
  if (status === 413 || TOO_LONG.test(text)) {
    return { kind: "too_long", reason: `the prompt is too long for the model (${reason})` };
  }
  if (status === 408 || status === 409 || status > 501) return { kind: "busy", reason, retryAfter };
  const parameter = PARAMETERS.find(([name, pattern]) => wasSent(name, attempt) && pattern.test(text))?.[0];
  return parameter || status < 500 ? { kind: "rejected", reason, parameter } : { kind: "broken", reason, retryAfter };
}

export function wasSent(parameter: Parameter, { settings, schema, without }: Attempt): boolean {
  const { temperature, topP, seed, maxOutputTokens } = settings;
  const value = { temperature, top_p: topP, seed, max_tokens: maxOutputTokens, schema }[parameter];
  return value !== undefined && !without.includes(parameter);
}

function networkCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  const { code } = error as NodeJS.ErrnoException;
  return typeof code === "string" && /^(E[A-Z_]+$|UND_ERR|.*(CERT|SSL))/.test(code) ? code : networkCode(error.cause);
}

/** In milliseconds. Google names the wait in the body. */
function readRetryAfter(headers: Record<string, string>, body: string): number | undefined {
  const written = headers["retry-after"] ?? /"retryDelay":\s*"([\d.]+)s"/.exec(body)?.[1] ?? "";
  const waits = [Number.parseFloat(headers["retry-after-ms"] ?? ""), Number(written || undefined) * 1000];
  const wait = [...waits, Date.parse(written) - Date.now()].find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}

/** So that a prompt about API keys or temperature, repeated in an error, is not taken for the server's own words. */
function withoutPrompt(text: string, { messages }: Attempt): string {
  const echoes = messages.flatMap(({ text }) => (text.length < ECHO ? [] : [text, JSON.stringify(text).slice(1, -1)]));
  return echoes.reduce((rest, echo) => rest.replaceAll(echo, ""), text);
}

/** The server's own words after a colon, unless they repeat any of the prompt. Keys are blanked. */
function quote(message: string, { messages }: Attempt, key: string | undefined): string {
  const words = (key ? message.replaceAll(key, "[key]") : message)
    .replace(/\b(sk-|AIza|AKIA|ASIA|Bearer )[\w*.~+/=-]{6,}/g, "[key]")
    .slice(0, LONGEST_QUOTE)
    .trim();
  const echoes = messages.some(({ text }) => {
    const length = Math.min(ECHO, text.length);
    const forms = `${text}\0${JSON.stringify(text)}`;
    if (length < ECHO) return length > 3 && words.includes(text);
    return Array.from(words.slice(ECHO - 1), (_, at) => words.slice(at, at + ECHO)).some((run) => forms.includes(run));
  });
  return words === "" || echoes ? "" : `: ${words.replace(/\s+/g, " ").replace(/\.$/, "")}`;
}

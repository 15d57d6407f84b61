import { inWords } from "../count.ts";
import { TastetestError } from "../errors.ts";
import type { ModelName, SdkModel } from "./caller.ts";
import { type Environment, PROVIDERS } from "./providers.ts";

/** A model and where it is served. It holds no key, so it may be stored or queued. */
export interface Endpoint extends ModelName {
  /** Undefined for the provider's own service. */
  address?: string;
}

const THIS_MACHINE = /^(localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

export function findEndpoint(model: string | SdkModel, baseUrl: string | undefined, env: Environment): Endpoint {
  if (typeof model !== "string") return describeSdkModel(model, baseUrl);
  const { provider, id } = parseSpec(model);
  const written = baseUrl ?? (PROVIDERS[provider]!.address?.(env) || undefined);
  if (written === undefined && provider === "openai-compatible") {
    throw badInput(`${model} needs its server's address, such as --base-url http://127.0.0.1:8080/v1.`);
  }
  const address = written === undefined ? undefined : parseAddress(written);
  return { spec: `${provider}:${id}`, provider, id, address, local: isLocal(address) };
}

export function parseSpec(spec: string): { provider: string; id: string } {
  const [, name = "", id = ""] = /^([^:]*):(.*)$/s.exec(spec)?.map((part) => part.trim()) ?? [];
  const provider = name.toLowerCase();
  if (Object.hasOwn(PROVIDERS, provider) && id !== "") return { provider, id };
  throw badInput(
    `Write the model "${spec}" as PROVIDER:MODEL, such as openai:gpt-5-mini or ollama:llama3.2. ` +
      `The providers are ${inWords(Object.keys(PROVIDERS))}.`,
  );
}

/** The endpoint's key, if it has one. Fails if it cannot do without. */
export function findKey({ provider, spec }: Endpoint, env: Environment): string | undefined {
  const { keys, needsKey, needs = [] } = PROVIDERS[provider]!;
  const name = keys.find((variable) => env[variable]?.trim());
  const key = name && env[name]!.trim();
  if (key && !/^[!-~]+$/.test(key)) throw badInput(`${name} holds a space or a character that no key has.`);
  if (provider === "bedrock" && !env.AWS_REGION && !env.AWS_DEFAULT_REGION) {
    throw badInput(`${spec} needs a region. Set AWS_REGION.`);
  }
  const missing = needsKey ? keys[0] : needs.find((variable) => !env[variable]);
  if (!key && missing) throw badInput(`${spec} needs ${missing}. Set it in the environment.`);
  return key;
}

function describeSdkModel(model: SdkModel, baseUrl: string | undefined): Endpoint {
  if (model?.specificationVersion !== "v3") {
    throw badInput("Give a model as PROVIDER:MODEL, or as a language model of the AI SDK, version 6.");
  }
  const { provider, modelId: id } = model;
  const address = baseUrl === undefined ? undefined : parseAddress(baseUrl);
  return { spec: `${provider}:${id}`, provider, id, address, local: isLocal(address) };
}

export function parseAddress(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  // The text is not repeated, as it may hold a password.
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw badInput("A model's address must begin with http:// or https://, as in http://127.0.0.1:8080/v1.");
  }
  if (url.username || url.password || url.search) {
    throw badInput("A model's address takes no password and no query. Put a key in the provider's variable.");
  }
  return url.origin + url.pathname.replace(/\/+$/, "").replace(/\/chat\/completions$/, "");
}

function isLocal(address: string | undefined): boolean {
  return address !== undefined && THIS_MACHINE.test(new URL(address).hostname);
}

function badInput(message: string): TastetestError {
  return new TastetestError("bad_input", message);
}

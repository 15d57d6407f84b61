import type { LanguageModelV3 } from "@ai-sdk/provider";

export type Environment = Record<string, string | undefined>;

interface Connection {
  id: string;
  /** Undefined for the provider's own service. */
  baseURL: string | undefined;
  apiKey: string | undefined;
  env: Environment;
  fetch: typeof fetch;
}

export interface Provider {
  /** The variables that may hold its key. No other provider ever reads them. */
  keys: string[];
  needsKey?: boolean;
  /** How else it signs in, for the message when that fails. */
  signIn?: string;
  /** The address to use without `--base-url`. */
  address?(env: Environment): string | undefined;
  /** Variables that it needs when it has no key. */
  needs?: string[];
  /** Its name in the price list. */
  pricedAs?: string;
  load(connection: Connection): Promise<LanguageModelV3>;
}

/** Each adapter is loaded only when it is first called. */
export const PROVIDERS: Record<string, Provider> = {
  openai: {
    keys: ["OPENAI_API_KEY"],
    needsKey: true,
    address: (env) => env.OPENAI_BASE_URL,
    pricedAs: "openai",
    async load({ id, baseURL, apiKey, fetch }) {
      const { createOpenAI } = await import("@ai-sdk/openai");
      const openai = createOpenAI({ baseURL: baseURL ?? "https://api.openai.com/v1", apiKey, fetch });
      // Some of OpenAI's models speak only the Responses API, and most gateways only Chat Completions.
      return baseURL ? openai.chat(id) : openai.responses(id);
    },
  },
  anthropic: {
    keys: ["ANTHROPIC_API_KEY"],
    needsKey: true,
    address: (env) => env.ANTHROPIC_BASE_URL,
    pricedAs: "anthropic",
    async load({ id, baseURL = "https://api.anthropic.com/v1", apiKey, fetch }) {
      const { createAnthropic } = await import("@ai-sdk/anthropic");
      return createAnthropic({ baseURL: withVersion(baseURL), apiKey, fetch })(id);
    },
  },
  google: {
    keys: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY", "GOOGLE_API_KEY"],
    needsKey: true,
    pricedAs: "google",
    async load({ id, baseURL, apiKey, fetch }) {
      const { createGoogleGenerativeAI } = await import("@ai-sdk/google");
      return createGoogleGenerativeAI({ baseURL, apiKey, fetch })(id);
    },
  },
  vertex: {
    keys: ["GOOGLE_VERTEX_API_KEY"],
    needs: ["GOOGLE_VERTEX_PROJECT"],
    signIn: "run `gcloud auth application-default login`",
    pricedAs: "google",
    async load({ id, baseURL, apiKey, env, fetch }) {
      const { createVertex } = await import("@ai-sdk/google-vertex");
      const location = env.GOOGLE_VERTEX_LOCATION || "global";
      return createVertex({ baseURL, apiKey, project: env.GOOGLE_VERTEX_PROJECT, location, fetch })(id);
    },
  },
  bedrock: {
    keys: ["AWS_BEARER_TOKEN_BEDROCK"],
    signIn: "sign in to AWS as for its own command line",
    address: (env) => env.AWS_ENDPOINT_URL_BEDROCK_RUNTIME,
    pricedAs: "aws",
    async load({ id, baseURL, apiKey, env, fetch }) {
      const { createAmazonBedrock } = await import("@ai-sdk/amazon-bedrock");
      const { defaultProvider } = await import("@aws-sdk/credential-provider-node");
      const region = env.AWS_REGION || env.AWS_DEFAULT_REGION;
      return createAmazonBedrock({ baseURL, apiKey, region, credentialProvider: defaultProvider(), fetch })(id);
    },
  },
  ollama: {
    keys: ["OLLAMA_API_KEY"],
    address: (env) => ollamaAddress(env.OLLAMA_HOST || "127.0.0.1"),
    load: loadCompatible,
  },
  "openai-compatible": { keys: ["OPENAI_COMPATIBLE_API_KEY"], load: loadCompatible },
};

async function loadCompatible({ id, baseURL, apiKey, fetch }: Connection): Promise<LanguageModelV3> {
  const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
  const settings = { baseURL: withVersion(baseURL!), apiKey, fetch };
  return createOpenAICompatible({ name: "compatible", supportsStructuredOutputs: true, ...settings })(id);
}

/** A server's bare address stands for its `/v1`. */
function withVersion(address: string): string {
  return new URL(address).pathname === "/" ? `${address}/v1` : address;
}

/** Ollama's own variable is a host, a host and a port, or a URL. */
function ollamaAddress(host: string): string {
  return host.includes("://") ? host : `http://${host}${/:\d+$/.test(host) ? "" : ":11434"}`;
}

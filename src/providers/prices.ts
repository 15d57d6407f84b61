import type { Endpoint } from "./endpoint.ts";
import { PROVIDERS } from "./providers.ts";

/** US dollars for a million tokens. */
export interface Price {
  input: number;
  output: number;
}

export interface Tokens {
  /** With those read from the provider's own cache. */
  inputTokens: number;
  outputTokens: number;
  cacheReadTokens?: number;
}

export type Pricing = (tokens: Tokens) => number;

/** The given price, or else the one on the list that ships with tastetest. Undefined for a model that is not on it. */
export async function findPricing(
  { provider, id, address, local }: Endpoint,
  given?: Price,
): Promise<Pricing | undefined> {
  if (given) return ({ inputTokens, outputTokens }) => (inputTokens * given.input + outputTokens * given.output) / 1e6;
  const isOwn = Object.hasOwn(PROVIDERS, provider);
  // The AI SDK's providers have names such as `openai.chat`.
  const providerId = isOwn
    ? PROVIDERS[provider]!.pricedAs
    : provider.replace(/\..*/, "").replace("amazon-bedrock", "aws");
  if (!providerId && local) return undefined;
  const { calcPrice, findProvider } = await import("@pydantic/genai-prices");
  const seller = findProvider(providerId ? { providerId } : { providerApiUrl: address });
  const listed = seller && calcPrice({}, id, { provider: seller });
  if (!listed || Object.keys(listed.model_price).length === 0) return undefined;
  const options = { provider: { ...listed.provider, models: [listed.model] } };
  return ({ inputTokens, outputTokens, cacheReadTokens = 0 }) => {
    const cached = Math.min(cacheReadTokens, inputTokens);
    const usage = { input_tokens: inputTokens, output_tokens: outputTokens, cache_read_tokens: cached };
    return calcPrice(usage, id, options)!.total_price;
  };
}

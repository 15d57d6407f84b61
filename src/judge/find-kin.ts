/** What the names of each maker's models have in them. */
const FAMILIES: RegExp[] = [
  /gpt(?![-_ ]?(?:j|neo|4all))|openai|davinci|(?<![a-z\d])o[134](?![a-z\d])/,
  /claude|anthropic|sonnet|haiku|(?<![a-z])opus(?![-_ ]mt)/,
  /gemini|gemma|(?<![a-z])(?:palm|bard)(?![a-z])/,
  /(?<!o)llama/,
  /m(?:ist|ixt|inist|agist)ral|codestral/,
  /qwen|qwq/,
  /deepseek/,
  /grok/,
  /cohere(?![a-z])|command[-_ ][ra](?![a-z])/,
  /(?<![a-z])phi[-_ ]?\d/,
  /nova[-_ ](?:micro|lite|pro|premier)/,
  /smollm/,
  /(?<![a-z])(?:chat)?glm/,
  /kimi/,
];

/** The models that, by their names, are the judge itself or come from its maker. */
export function findKin(judgeId: string, models: readonly string[]): string[] {
  // What stands before a slash is a host's or an uploader's name.
  const nameIn = (id: string): string =>
    id
      .toLowerCase()
      .split("/")
      .at(-1)!
      .replace(/^openai-compatible:/, "");
  const judge = nameIn(judgeId);
  const families = FAMILIES.filter((family) => family.test(judge));
  return models.filter((model) => {
    const name = nameIn(model);
    return name === judge || name.endsWith(`:${judge}`) || families.some((family) => family.test(name));
  });
}

export const TOKENIZER_NAMES = ["auto", "13a", "intl", "zh", "char", "none", "ascii", "vertex"] as const;
export type TokenizerName = (typeof TOKENIZER_NAMES)[number];

/** The BLEU tokenizers that `auto` picks from. */
export type AutoTokenizer = "13a" | "zh" | "char";

export const IGNORABLE = ["case", "whitespace", "punctuation"] as const;
export type Ignorable = (typeof IGNORABLE)[number];

export interface MetricOptions {
  /** For BLEU and ROUGE. The default, `auto`, follows the references. */
  tokenizer?: TokenizerName;
  /** ROUGE compares the Porter stems of English words. */
  stem?: boolean;
  /** `rouge_l_sum` also ends a sentence at its closing punctuation, not only at a line break. */
  splitSentences?: boolean;
  /** What `exact_match` and `contains` overlook. */
  ignore?: readonly Ignorable[];
  /** The tool that `trajectory_single_tool_use` looks for. */
  tool?: string;
}

/** All that a scorer is built from. Plain JSON, so a worker thread can build the same scorer. */
export interface ScorerSettings extends MetricOptions {
  /** Names of computed metrics. */
  metrics: string[];
  references: ReferenceProfile;
  /** Whether BLEU leaves out the n-grams longer than the answer. It does, unless the tokenizer is `vertex`. */
  effectiveOrder?: boolean;
}

/** What a table's references are like. Worked out from the whole table, so that any part of it scores the same. */
export interface ReferenceProfile {
  /** The number per item, or `var`. */
  count: number | "var";
  /** The BLEU tokenizer that suits most items. */
  tokenizer: AutoTokenizer;
  /** Those that the items which suit them get in its place. */
  otherTokenizers: AutoTokenizer[];
}

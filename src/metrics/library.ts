import { TastetestError } from "../errors.ts";
import { checkChoice } from "./choose-settings.ts";
import { type Kernel, KernelContext, type Texts } from "./kernel.ts";
import { bleuKernel } from "./kernels/bleu.ts";
import { chrfKernel } from "./kernels/chrf.ts";
import { type RougeDetail, type RougeKernel, rougeKernel } from "./kernels/rouge.ts";
import { type MetricOptions, type ReferenceProfile, TOKENIZER_NAMES } from "./settings.ts";

const ROUGE_TYPES = {
  rouge_1: 1,
  rouge_2: 2,
  rouge_3: 3,
  rouge_4: 4,
  rouge_5: 5,
  rouge_6: 6,
  rouge_7: 7,
  rouge_8: 8,
  rouge_9: 9,
  rouge_l: "l",
  rouge_l_sum: "l_sum",
} as const;

export type BleuOptions = Pick<MetricOptions, "tokenizer">;

export interface RougeOptions extends Pick<MetricOptions, "tokenizer" | "stem" | "splitSentences"> {
  /** The default is `rouge_l`. */
  type?: keyof typeof ROUGE_TYPES;
}

/** Kept between calls for their working memory alone: no result depends on an earlier call. */
const kernels = new Map<string, Kernel>();
const contexts = new Map<string, KernelContext>();

/** Sentence BLEU with effective order, from 0 to 1: sacreBLEU's score divided by 100. */
export function bleu(prediction: string, reference: string | readonly string[], options: BleuOptions = {}): number {
  return kernelFor("bleu", options, bleuKernel).score(textsOf(prediction, reference), 0) as number;
}

/** chrF2, from 0 to 1: sacreBLEU's score divided by 100. */
export function chrf(prediction: string, reference: string | readonly string[]): number {
  return kernelFor("chrf", {}, chrfKernel).score(textsOf(prediction, reference), 0) as number;
}

/** ROUGE's F1 against the best of the references. */
export function rouge(prediction: string, reference: string | readonly string[], options: RougeOptions = {}): number {
  return rougeDetail(prediction, reference, options).f1;
}

/** ROUGE's precision, recall and F1 against the reference with the best F1. */
export function rougeDetail(
  prediction: string,
  reference: string | readonly string[],
  options: RougeOptions = {},
): RougeDetail {
  const { type = "rouge_l" } = options;
  if (!Object.hasOwn(ROUGE_TYPES, type)) checkChoice("ROUGE type", type, Object.keys(ROUGE_TYPES));
  const kernel = kernelFor<RougeKernel>(type, options, (context) => rougeKernel(context, ROUGE_TYPES[type]));
  const detail = kernel.detail(textsOf(prediction, reference), 0);
  if ("reason" in detail) throw new TastetestError("too_large", `Cannot compute ${type}: ${detail.reason}.`);
  return detail;
}

function kernelFor<Built extends Kernel>(
  metric: string,
  { tokenizer = "auto", stem, splitSentences }: MetricOptions,
  create: (context: KernelContext) => Built,
): Built {
  const variant = `${tokenizer}${stem ? "|stem" : ""}${splitSentences ? "|split" : ""}`;
  const key = variant === "auto" ? metric : `${metric}|${variant}`;
  let kernel = kernels.get(key);
  if (!kernel) {
    checkChoice("tokenizer", tokenizer, TOKENIZER_NAMES);
    const references: ReferenceProfile = { count: "var", tokenizer: "13a", otherTokenizers: ["zh", "char"] };
    const context =
      contexts.get(variant) ?? new KernelContext({ metrics: [], references, tokenizer, stem, splitSentences });
    contexts.set(variant, context);
    kernel = create(context);
    kernels.set(key, kernel);
  }
  return kernel as Built;
}

function textsOf(prediction: string, reference: string | readonly string[]): Texts {
  const references = typeof reference === "string" ? [reference] : reference;
  if (
    typeof prediction !== "string" ||
    !Array.isArray(references) ||
    references.length === 0 ||
    !references.every(isText)
  ) {
    throw new TastetestError("bad_input", "Pass the prediction as a string, then one reference or a list of them.");
  }
  return { references, answers: [prediction] };
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

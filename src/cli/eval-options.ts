import { type Command, InvalidArgumentError, Option } from "commander";
import { IGNORABLE, type MetricOptions, TOKENIZER_NAMES } from "../metrics/settings.ts";
import { collect } from "./flags.ts";

/** What the options below leave in `command.opts()`. */
export interface EvalFlags extends MetricOptions {
  dataset?: string;
  workspace?: string;
  metric?: string[];
  baseline?: string;
  require?: string[];
  out?: string[];
  threads?: number;
}

export function addEvalOptions(command: Command): Command {
  return command
    .option("--dataset <name>", "score a stored dataset, and keep the scores for its results page")
    .option("--workspace <name>", "that dataset's workspace")
    .option("--metric <a,b>", "what to measure (default: what suits the references); see `metrics`", addNames)
    .option("--baseline <model>", "compare every model with this one too")
    .option("--require <condition>", "exit with 1 unless this holds, as in 'new.bleu >= 0.3'; repeatable", collect)
    .option("--out <file>", "also write .html, .md, .json, or the scores as .csv, .xlsx, .jsonl; repeatable", collect)
    .addOption(
      new Option("--tokenizer <name>", "how BLEU and ROUGE split text (default: auto)").choices(TOKENIZER_NAMES),
    )
    .option("--stem", "ROUGE compares the stems of English words")
    .option("--split-sentences", "rouge_l_sum ends sentences at punctuation, not only at line breaks")
    .option("--ignore <a,b>", `what exact_match and contains overlook: ${IGNORABLE.join(", ")}`, addNames)
    .option("--tool <name>", "the tool that trajectory_single_tool_use looks for")
    .option("--threads <n>", "the most threads to score on (default: one per core, for a large table)", parseThreads);
}

function addNames(value: string, earlier: string[] = []): string[] {
  const names = value
    .normalize("NFKC")
    .toLowerCase()
    .split(/[,、\s]+/)
    .filter(Boolean);
  if (names.length === 0) throw new InvalidArgumentError("Name at least one.");
  return [...earlier, ...names];
}

function parseThreads(text: string): number {
  if (/^[1-9]\d?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 99.");
}

import { type Command, InvalidArgumentError, Option } from "commander";
import { IGNORABLE, type MetricOptions, TOKENIZER_NAMES } from "../../metrics/settings.ts";
import { addSlackOptions, outOption } from "./output-options.ts";
import { collect, wholeNumber } from "./parse-values.ts";

/** What the options below leave in `command.opts()`. */
export interface EvalFlags extends MetricOptions {
  dataset?: string;
  workspace?: string;
  metric?: string[];
  criterion?: string;
  rubric?: string[];
  explain?: number;
  baseline?: string;
  require?: string[];
  out?: string[];
  threads?: number;
}

export function addEvalOptions(command: Command): Command {
  command
    .option("--dataset <name>", "score a stored dataset, and keep the scores for its results page")
    .option("--workspace <name>", "that dataset's workspace")
    .option("--metric <a,b>", "what to measure (default: what suits the table); see `tastetest metrics`", addNames)
    .option("--baseline <model>", "compare every model with this one too")
    .option("--require <condition>", "exit with 1 unless this holds, as in 'new.bleu >= 0.3'; repeatable", collect)
    .addOption(outOption("the scores"))
    .option("--language <code>", "of the result (en or ja) and the judge's explanations (any; default: the prompt's)");
  return addSlackOptions(command)
    .optionsGroup("Metric options:")
    .addOption(
      new Option("--tokenizer <name>", "how BLEU and ROUGE split text (default: auto)").choices(TOKENIZER_NAMES),
    )
    .option("--stem", "ROUGE compares the stems of English words")
    .option("--split-sentences", "rouge_l_sum ends sentences at punctuation, not only at line breaks")
    .option("--ignore <a,b>", `what exact_match and contains overlook: ${IGNORABLE.join(", ")}`, addNames)
    .option("--tool <name>", "the tool that trajectory_single_tool_use looks for")
    .option(
      "--threads <n>",
      "the most threads to score on (default: one per core, for a large table)",
      wholeNumber(1, 99),
    )
    .optionsGroup("Options:");
}

/** What a judge is asked, and how much of its reasoning is shown. */
export function addRubricOptions(command: Command): Command {
  return command
    .option("--criterion <text>", 'a question of your own for the judge, such as "Which is funnier?"')
    .option("--rubric <file>", "criteria and a scale of your own, in YAML or JSON; repeatable", collect)
    .addOption(
      new Option("--explain [n]", "print the n least confident judgements, with their reasons")
        .preset("10")
        .argParser(wholeNumber(1)),
    );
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

import { estimateIn } from "../evaluate/bilingual.ts";
import type { EvaluationRun, ModelFigures } from "../evaluate/evaluation.ts";
import { printable } from "../report/printable.ts";
import { describeVerdict, type Language } from "../verdict/wording.ts";
import { bold, italic, type Line, paginate, plain, type SlackMessage } from "./message.ts";
import { modelLine, modelLines } from "./summary-messages.ts";
import { slackWords } from "./words.ts";

/** For each metric, where the models are many. The command's own output has them all. */
const MOST_MODELS = 8;

/** The conclusion and the gates, then each metric's figures. No item, answer or judge's explanation is posted. */
export function evaluationMessages(
  title: string,
  { evaluation, japanese }: Pick<EvaluationRun, "evaluation" | "japanese">,
  language: Language,
): SlackMessage[] {
  const say = slackWords[language];
  const translations = new Map(language === "ja" ? Object.entries(japanese) : []);
  const translate = (sentence: string): string => translations.get(sentence) ?? sentence;
  const { gates, metrics, comparisons, items, models } = evaluation;
  const conclusion = translate(evaluation.conclusion);
  const section = (name: string, sentence: string, lines: Line[]): Line[] => [
    [...bold(printable(name)), ...plain(` ${printable(translate(sentence))}`)],
    ...lines.slice(0, MOST_MODELS),
    ...(lines.length > MOST_MODELS ? [italic(say.moreModels(lines.length - MOST_MODELS))] : []),
  ];
  const figuresOf = (figures: ModelFigures): string[] => [
    estimateIn(figures)[language],
    ...(figures.skipped + figures.failed > 0 ? [say.unscored(figures.skipped, figures.failed)] : []),
  ];
  return paginate(
    [
      [bold(printable(title)), plain(printable(conclusion)), italic(say.evaluated(items, models.length))],
      ...gates.map(({ passed, require, reason }) =>
        section(`${passed ? say.passed : say.notPassed}: ${require}`, reason, []),
      ),
      ...Object.entries(metrics).map(([name, { sentence, ranking, models }]) =>
        section(
          name,
          sentence,
          ranking.map((model) => modelLine(model, figuresOf(models[model]!))),
        ),
      ),
      ...Object.entries(comparisons).map(([name, summary]) =>
        section(name, describeVerdict(summary, language), modelLines(summary, language)),
      ),
    ],
    { first: `${title}: ${conclusion}`, continued: say.continued(title), cut: say.cut },
  );
}

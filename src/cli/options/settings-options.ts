import type { Command } from "commander";
import { parsePoints, wholeNumber } from "./parse-values.ts";

const AUTO = "auto";

export function addQuestionOptions(command: Command): Command {
  return command
    .option("--question <text>", 'what raters are asked, such as "Which is funnier?"')
    .option("--guidelines <text>", "more for raters to go by; may be Markdown");
}

export function addSettingsOptions(command: Command): Command {
  return addQuestionOptions(command)
    .option("--raters <n>", "how many people will rate (3 for a new test)", wholeNumber(1))
    .option(
      "--votes-per-item <n>",
      "votes planned for each item; auto plans more where items are few",
      orAuto(wholeNumber(1)),
    )
    .option("--points <5,2,1>", "Borda points for each place, or auto", orAuto(parsePoints))
    .option("--slack-channel <name>", 'where to post the invitation and the result; "webhook" for SLACK_WEBHOOK_URL')
    .hook("preAction", () => {
      // Commander does not let a parser give null.
      for (const key of ["votesPerItem", "points"]) {
        if (command.getOptionValue(key) === AUTO) command.setOptionValue(key, null);
      }
    });
}

function orAuto<Value>(parse: (text: string) => Value): (text: string) => Value | typeof AUTO {
  return (text) => (/^auto(matic)?$/i.test(text) ? AUTO : parse(text));
}

import { askForChoice, askForScore, languageName } from "./reply-request.ts";
import type { Messages } from "./trial.ts";

/** Someone else's prompt for a judge, with the answers already in it. It is sent as it is, with the reply's form after it. */
export interface FinishedPrompt {
  system?: string;
  text: string;
}

export function finishedPointwise(prompt: FinishedPrompt, language?: string): Messages {
  return withRequest(prompt, askForScore("a number on the scale given above", nameOf(language)));
}

export function finishedPairwise(prompt: FinishedPrompt, language?: string): Messages {
  return withRequest(prompt, `Choose TIE if the two are equally good. ${askForChoice(nameOf(language))}`);
}

function nameOf(language?: string): string {
  return language ? languageName(language) : "the language of the request above";
}

function withRequest({ system, text }: FinishedPrompt, request: string): Messages {
  const asked: Messages = [{ role: "user", text: `${text}\n\n${request}` }];
  return system ? [{ role: "system", text: system }, ...asked] : asked;
}

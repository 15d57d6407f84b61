const languageNames = new Map<string, string>();

/** How a judge is asked to end its reply. `allowed` says which scores there are. */
export function askForScore(allowed: string, language: string): string {
  return ask(`{"explanation": "<your reasons>", "score": <${allowed}>}`, language);
}

export function askForChoice(language: string): string {
  return ask('{"explanation": "<your reasons>", "choice": "<A, B or TIE>"}', language);
}

/** A code such as `ja` is spelled out, and a name is left as it is. */
export function languageName(language: string): string {
  if (!/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?$/.test(language)) return language;
  if (!languageNames.has(language)) {
    languageNames.set(language, new Intl.DisplayNames("en", { type: "language" }).of(language)!);
  }
  return languageNames.get(language)!;
}

function ask(form: string, language: string): string {
  return `Give your reasons in two or three sentences, in ${language}. End your reply with one JSON object of this form:\n${form}`;
}

import { language } from "../shell/language.ts";

const en = {
  onThisPage: "Further down",
  diagnostics: "How far to trust it",
  evaluation: "Metrics and the judge",
};

const ja: typeof en = {
  onThisPage: "このページの続き",
  diagnostics: "結果の信頼性",
  evaluation: "指標と審査モデル",
};

export const findingWords = { en, ja }[language];

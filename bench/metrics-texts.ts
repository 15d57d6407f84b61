import { readCsv, readJsonLines } from "../tests/peers/public-data.ts";

/** Real texts, as a table of one reference and four models' answers per row. No pair comes twice. */
export interface Corpus {
  name: string;
  japanese: boolean;
  long: boolean;
  references: string[];
  columns: string[][];
}

export function readCorpora(): Corpus[] {
  return [
    toCorpus(
      "English, 25 words",
      false,
      false,
      summaryRows().map((row) => row.map((text) => firstWords(text, 25))),
    ),
    toCorpus(
      "English, 300 words",
      false,
      true,
      longRows("vicuna/outputs.csv", (text) => firstWords(text, 300)),
    ),
    toCorpus("Japanese, sentences", true, false, textRows("wmt22/en-ja.csv")),
    toCorpus(
      "Japanese, 600 characters",
      true,
      true,
      longRows("ja-vicuna/outputs.csv", (text) => [...text].slice(0, 600).join("")),
    ),
  ];
}

export interface HugePair {
  name: string;
  reference: string;
  answer: string;
}

/** Pairs of texts of 100,000 words. A Japanese word is taken to be two characters. */
export function readHugePairs(): HugePair[] {
  const cells = (name: string, keep: (header: string) => boolean): string[] =>
    readCsv(name).flatMap((row) => Object.entries(row).flatMap(([header, text]) => (keep(header) ? text : [])));
  const english = (texts: string[]): string => firstWords(texts.join("\n"), 100_000);
  const japanese = (texts: string[]): string => texts.join("\n").slice(0, 200_000);
  const reference = english([
    ...humanSummaries().flat(),
    ...cells("summeval/outputs.csv", (header) => header === "context"),
    ...cells("wmt22/en-de.csv", (header) => header === "question"),
  ]);
  const answer = english([
    ...cells("summeval/outputs.csv", (header) => /^M\d/.test(header)),
    ...textRows("vicuna/outputs.csv").flat(),
  ]);
  const translations = textRows("wmt22/en-ja.csv");
  return [
    { name: "English in lines", reference, answer },
    { name: "English on one line", reference: reference.replaceAll("\n", " "), answer: answer.replaceAll("\n", " ") },
    {
      name: "Short lines against one",
      reference: reference.replace(/(\S+\s+\S+)\s+/g, "$1\n"),
      answer: answer.replaceAll("\n", " "),
    },
    {
      name: "Japanese in lines",
      reference: japanese([
        ...translations.flatMap((row) => row.slice(0, 2)),
        ...textRows("ja-vicuna/outputs.csv").flat(),
      ]),
      answer: japanese(translations.flatMap((row) => row.slice(2))),
    },
  ];
}

function toCorpus(name: string, japanese: boolean, long: boolean, rows: string[][]): Corpus {
  const seen = new Set<string>();
  const kept = rows.filter(([reference, ...answers]) =>
    answers.every((answer) => !seen.has(`${reference}\0${answer}`) && seen.add(`${reference}\0${answer}`)),
  );
  const column = (index: number): string[] => kept.map((row) => row[index]!);
  return { name, japanese, long, references: column(0), columns: [1, 2, 3, 4].map(column) };
}

/** Each of the eleven human summaries of an article, with four of the sixteen systems'. */
function summaryRows(): string[][] {
  const references = humanSummaries();
  return readCsv("summeval/outputs.csv").flatMap((row, article) => {
    const systems = Object.values(row).slice(-16);
    return references[article]!.map((reference, turn) => [
      reference,
      ...[0, 4, 8, 12].map((step) => systems[(turn + step) % 16]!),
    ]);
  });
}

function humanSummaries(): string[][] {
  return readJsonLines<{ references: string[] }>("summeval/references.jsonl").map((line) => line.references);
}

/** A table's last five columns, the first of which serves as the reference. */
function textRows(name: string): string[][] {
  return readCsv(name).map((row) => Object.values(row).slice(-5));
}

/** Every other row, each text running on into the same model's next answers so that all can be cut to one length. */
function longRows(name: string, cut: (text: string) => string): string[][] {
  const rows = textRows(name);
  return rows
    .map((row, first) =>
      row.map((_, column) => cut([...rows.slice(first), ...rows].map((next) => next[column]).join("\n"))),
    )
    .filter((_, index) => index % 2 === 0);
}

function firstWords(text: string, count: number): string {
  return (text.match(/\s*\S+/g) ?? []).slice(0, count).join("");
}

// The text metrics as their definitions read, with strings, maps and full tables: the twin that the kernels must equal.
import { porterStem } from "../../src/metrics/text/porter-stem.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these as whitespace
const SPACE = /[\p{White_Space}\x1c-\x1f]+/u;
const CHINESE =
  /[\u2001-\u2a6d\u2e80-\u2fdf\u2ff0-\u303f\u3100-\u312f\u31a0-\u31ef\u3200-\u4db5\u4e00-\u9fbb\uf900-\ufa2d\ufa30-\ufa6a\ufa70-\ufad9\ufe10-\ufe1f\ufe30-\ufe4f\uff00-\uffef]/g;

const split = (text) => text.split(SPACE).filter(Boolean);
const stripEnd = (text) => text.replace(new RegExp(`${SPACE.source}$`, "u"), "");
const western = (text) =>
  text
    .replace(/[{-~[-` -&(-+:-@/]/g, " $& ")
    .replace(/([^0-9])([.,])/gu, "$1 $2 ")
    .replace(/([.,])([^0-9])/gu, " $1 $2")
    .replace(/([0-9])-/g, "$1 - ");

export const PLAIN_BLEU_TOKENIZERS = {
  "13a": (text) => {
    const changes = { "<skipped>": "", "-\n": "", "&quot;": '"', "&amp;": "&", "&lt;": "<", "&gt;": ">" };
    return split(
      western(` ${Object.entries(changes).reduce((line, [from, to]) => line.replaceAll(from, to), stripEnd(text))} `),
    );
  },
  intl: (text) =>
    split(
      stripEnd(text)
        .replace(/(\P{N})(\p{P})/gu, "$1 $2 ")
        .replace(/(\p{P})(\P{N})/gu, " $1 $2")
        .replace(/\p{S}/gu, " $& "),
    ),
  zh: (text) => split(western(split(text).join(" ").replace(CHINESE, " $& "))),
  char: (text) => [...text].filter((character) => !SPACE.test(character)),
  none: split,
};

export function plainAsciiTokens(text, stem = false) {
  return (text.toLowerCase().match(/[a-z0-9]+/g) ?? []).map((word) => (stem && word.length > 3 ? stemOf(word) : word));
}

export function stemOf(word) {
  const bytes = new TextEncoder().encode(word);
  return new TextDecoder().decode(bytes.subarray(0, porterStem(bytes, 0, bytes.length)));
}

function ngrams(tokens, order) {
  const counts = new Map();
  for (let at = 0; at + order <= tokens.length; at++) {
    const key = tokens.slice(at, at + order).join(" ");
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

const total = (tokens, order) => Math.max(0, tokens.length - order + 1);

function matches(answer, references, order) {
  const limits = references.map((reference) => ngrams(reference, order));
  const clipped = ([key, count]) => Math.min(count, Math.max(...limits.map((limit) => limit.get(key) ?? 0)));
  return [...ngrams(answer, order)].reduce((sum, entry) => sum + clipped(entry), 0);
}

export function plainBleu(answer, references) {
  const distance = (length) => Math.abs(length - answer.length);
  const [closest] = references.map(({ length }) => length).sort((a, b) => distance(a) - distance(b) || a - b);
  const correct = [1, 2, 3, 4].map((order) => matches(answer, references, order));
  const totals = [1, 2, 3, 4].map((order) => total(answer, order));
  let misses = 0;
  const logs = totals.filter(Boolean).map((count, index) => Math.log((correct[index] || 2 ** -++misses) / count));
  const penalty = Math.min(1, Math.exp(1 - closest / answer.length));
  const score = correct[0] === 0 ? 0 : penalty * Math.exp(logs.reduce((a, b) => a + b) / logs.length);
  return { score, statistics: [answer.length, closest, ...correct, ...totals] };
}

export function plainChrf(answer, reference) {
  const orders = [1, 2, 3, 4, 5, 6].filter((order) => order <= Math.min(answer.length, reference.length));
  const mean = (side) =>
    orders.reduce((sum, n) => sum + matches(answer, [reference], n) / total(side, n), 0) / orders.length;
  return (5 * mean(answer) * mean(reference)) / (4 * mean(answer) + mean(reference)) || 0;
}

const f1 = (hits, answerCount, referenceCount) => (2 * hits) / (answerCount + referenceCount) || 0;

export function plainRougeN(answer, reference, order) {
  return f1(matches(answer, [reference], order), total(answer, order), total(reference, order));
}

export function plainRougeL(answer, reference) {
  return f1(subsequence(answer, reference).length, answer.length, reference.length);
}

export function plainRougeLSum(answerLines, referenceLines) {
  const taken = referenceLines.flatMap((line) => {
    const places = new Set(answerLines.flatMap((other) => subsequence(other, line)));
    return line.filter((_, place) => places.has(place));
  });
  return f1(matches(taken, [answerLines.flat()], 1), answerLines.flat().length, referenceLines.flat().length);
}

/** The reference's places in a longest common subsequence. */
function subsequence(answer, reference) {
  const table = [new Int32Array(answer.length + 1)];
  for (const [i, token] of reference.entries()) {
    const row = new Int32Array(answer.length + 1);
    for (let j = 0; j < answer.length; j++) {
      row[j + 1] = token === answer[j] ? table[i][j] + 1 : Math.max(table[i][j + 1], row[j]);
    }
    table.push(row);
  }
  const places = [];
  for (let i = reference.length, j = answer.length; i > 0 && j > 0; ) {
    if (reference[i - 1] === answer[j - 1]) {
      places.push(--i);
      j--;
    } else if (table[i][j - 1] > table[i - 1][j]) j--;
    else i--;
  }
  return places;
}

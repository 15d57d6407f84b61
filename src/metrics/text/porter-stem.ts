/**
 * Porter's stemmer (1980) with the changes that NLTK makes by default. It works in place on bytes, since making a
 * string of every word would cost more than all the rest of ROUGE.
 */

type Rule = readonly [suffix: string, replacement: string];

/** Rules by the last letter of their suffix, in the order given. */
function rules(list: string): Rule[][] {
  const byLastLetter: Rule[][] = Array.from({ length: 0x80 }, () => []);
  for (const rule of list.trim().split(/\s+/)) {
    const [suffix = "", replacement = ""] = rule.split(">");
    byLastLetter[suffix.charCodeAt(suffix.length - 1)]!.push([suffix, replacement]);
  }
  return byLastLetter;
}

const WHOLE_WORDS = rules(`
  skies>sky sky>sky dying>die lying>lie tying>tie news>news innings>inning inning>inning outings>outing outing>outing
  cannings>canning canning>canning howe>howe proceed>proceed exceed>exceed succeed>succeed
  `);
const PLURALS = rules("sses>ss ies>i ss>ss s>");
const DOUBLE_SUFFIXES = rules(`
  ational>ate tional>tion enci>ence anci>ance izer>ize bli>ble entli>ent eli>e ousli>ous ization>ize ation>ate
  ator>ate alism>al iveness>ive fulness>ful ousness>ous aliti>al iviti>ive biliti>ble fulli>ful
  `);
const DERIVATIONS = rules("icate>ic ative> alize>al iciti>ic ical>ic ful> ness>");
const ENDINGS = rules("al ance ence er ic able ible ant ement ment ent ou ism ate iti ous ive ize");

const VOWELS = [..."aeiou"].reduce((bits, vowel) => bits | (1 << (vowel.charCodeAt(0) - 0x61)), 0);
const Y = 0x79;

/** Stems the lower-case word from `start` to `end` and returns its new end. A word that is not ASCII stays as it is. */
export function porterStem(letters: Uint8Array, start: number, end: number): number {
  if (end - start <= 2) return end;
  for (let at = start; at < end; at++) if (letters[at]! >= 0x80) return end;
  const word = new Word(letters, start, end);
  const irregular = word.findRule(WHOLE_WORDS);
  if (irregular?.[0].length === word.length) {
    word.replace(word.length, irregular[1]);
  } else {
    removePlural(word);
    removeTense(word);
    if (word.endsWith("y") && word.length > 2 && word.isConsonant(word.length - 2)) word.replace(1, "i");
    shortenDoubleSuffix(word);
    word.apply(DERIVATIONS, 1);
    removeEnding(word);
    tidyEnd(word);
  }
  return start + word.length;
}

function removePlural(word: Word): void {
  if (word.length === 4 && word.endsWith("ies")) word.length--;
  else word.apply(PLURALS, 0);
}

function removeTense(word: Word): void {
  if (word.endsWith("ied")) {
    word.length -= word.length === 4 ? 1 : 2;
    return;
  }
  if (word.endsWith("eed")) {
    if (word.measure(word.length - 3) > 0) word.length--;
    return;
  }
  const suffix = word.endsWith("ed") ? 2 : word.endsWith("ing") ? 3 : 0;
  if (suffix === 0 || !word.hasVowel(word.length - suffix)) return;
  word.length -= suffix;
  if (word.endsWith("at") || word.endsWith("bl") || word.endsWith("iz")) {
    word.replace(0, "e");
  } else if (word.endsWithDoubleConsonant()) {
    if (!word.endsWith("l") && !word.endsWith("s") && !word.endsWith("z")) word.length--;
  } else if (word.measure(word.length) === 1 && word.endsInShortSyllable(word.length)) {
    word.replace(0, "e");
  }
}

function shortenDoubleSuffix(word: Word): void {
  if (word.endsWith("alli") && word.measure(word.length - 4) > 0) word.length -= 2;
  // The `l` counts as part of the stem, so that `geologi` is treated like `archaeologi`.
  if (word.endsWith("logi") && word.measure(word.length - 3) > 0) word.length--;
  else word.apply(DOUBLE_SUFFIXES, 1);
}

function removeEnding(word: Word): void {
  if (!word.endsWith("sion") && !word.endsWith("tion")) word.apply(ENDINGS, 2);
  else if (word.measure(word.length - 3) > 1) word.length -= 3;
}

function tidyEnd(word: Word): void {
  if (word.endsWith("e")) {
    const measure = word.measure(word.length - 1);
    if (measure > 1 || (measure === 1 && !word.endsInShortSyllable(word.length - 1))) word.length--;
  }
  if (word.endsWith("ll") && word.measure(word.length - 1) > 1) word.length--;
}

class Word {
  length: number;
  private readonly letters: Uint8Array;
  private readonly start: number;

  constructor(letters: Uint8Array, start: number, end: number) {
    this.letters = letters;
    this.start = start;
    this.length = end - start;
  }

  endsWith(suffix: string): boolean {
    if (suffix.length > this.length) return false;
    for (let back = 1; back <= suffix.length; back++) {
      if (this.at(this.length - back) !== suffix.charCodeAt(suffix.length - back)) return false;
    }
    return true;
  }

  replace(suffixLength: number, replacement: string): void {
    this.length -= suffixLength;
    for (let index = 0; index < replacement.length; index++) {
      this.letters[this.start + this.length++] = replacement.charCodeAt(index);
    }
  }

  findRule(byLastLetter: Rule[][]): Rule | undefined {
    return byLastLetter[this.at(this.length - 1)]!.find((rule) => this.endsWith(rule[0]));
  }

  /** Only the first rule whose suffix fits is tried. */
  apply(byLastLetter: Rule[][], leastMeasure: number): void {
    const rule = this.findRule(byLastLetter);
    if (rule && this.measure(this.length - rule[0].length) >= leastMeasure) this.replace(rule[0].length, rule[1]);
  }

  /** Porter's m: how often a consonant follows a vowel in the first `length` letters. */
  measure(length: number): number {
    let measure = 0;
    let afterConsonant = false;
    for (let index = 0; index < length; index++) {
      const consonant: boolean = isConsonant(this.at(index), afterConsonant);
      if (consonant && !afterConsonant && index > 0) measure++;
      afterConsonant = consonant;
    }
    return measure;
  }

  hasVowel(length: number): boolean {
    for (let index = 0; index < length; index++) if (!isConsonant(this.at(index), index > 0)) return true;
    return false;
  }

  isConsonant(index: number): boolean {
    let from = index;
    while (from > 0 && this.at(from) === Y) from--;
    let consonant = false;
    for (; from <= index; from++) consonant = isConsonant(this.at(from), consonant);
    return consonant;
  }

  endsWithDoubleConsonant(): boolean {
    const last = this.length - 1;
    return last > 0 && this.at(last) === this.at(last - 1) && this.isConsonant(last);
  }

  /** Consonant, vowel, consonant other than w, x or y; or a stem that is just a vowel and a consonant. */
  endsInShortSyllable(length: number): boolean {
    if (length < 2 || !this.isConsonant(length - 1) || this.isConsonant(length - 2)) return false;
    return length === 2 || (this.isConsonant(length - 3) && !"wxy".includes(String.fromCharCode(this.at(length - 1))));
  }

  private at(index: number): number {
    return this.letters[this.start + index]!;
  }
}

/** A `y` is a vowel after a consonant. */
function isConsonant(letter: number, afterConsonant: boolean): boolean {
  return letter === Y ? !afterConsonant : letter < 0x61 || ((VOWELS >> (letter - 0x61)) & 1) === 0;
}

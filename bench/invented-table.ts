import { randomLcg } from "d3-random";

const alphabets = {
  en: { letters: "eeeeetttaaooiinnsshhrrdlcumwfgypbvk", space: " ", stop: ". " },
  ja: {
    letters: "のにはをたがでてとしれさあるいすもなかっらこ日本語時間方法必要場合自分データモル",
    space: "",
    stop: "。",
  },
};

/** CSV text of seeded random words, in which no two answers are alike. Each answer has about `length` characters. */
export function inventedTable(items: number, language: keyof typeof alphabets, length: number): string {
  const random = randomLcg(items + length);
  const pick = <Value>(values: ArrayLike<Value>): Value => values[Math.floor(random() * values.length)]!;
  const { letters, space, stop } = alphabets[language];
  const words = Array.from({ length: 5000 }, () =>
    Array.from({ length: 2 + random() * 6 }, () => pick(letters)).join(""),
  );
  const text = (about: number): string => {
    let written = "";
    while (written.length < about) written += pick(words) + (random() < 0.08 ? stop : random() < 0.02 ? "\n" : space);
    return `"${written}"`;
  };
  const rows = Array.from({ length: items }, () => [text(60), text(length), text(length), text(length)].join(","));
  return ["question,heron,ibis,stork", ...rows, ""].join("\n");
}

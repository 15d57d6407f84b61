import { countOf, grouped } from "../count.ts";
import type { PairFigures, Summary } from "../verdict/summary.ts";
import { describeNotice, describePanel, describeVerdict, type Language, pairOf, percent } from "../verdict/wording.ts";

/** A summary as words and rows of cells, which the terminal and Markdown each lay out in their own way. */
export interface SummaryParts {
  sentence: string;
  panel: string | null;
  /** The leader against each rival: a header, then a row for each of `pairs`. */
  winRates: string[][];
  pairs: PairFigures[];
  /** A header, then a row for each model. Empty with no votes. */
  leaderboard: string[][];
  facts: string[];
  notices: string[];
}

const labels = {
  en: {
    winRates: (leader: string): string[] => [`${leader} against`, "Win rate", "95% interval", "Items"],
    interval: (low: string, high: string): string => `${low} to ${high}%`,
    leaderboard: ["Model", "Points", "Firsts", "Acceptable", "Borda"],
    planned: (done: number, all: number): string => `${grouped(done)} of ${countOf(all, "planned vote")} are in.`,
    closed: "The test is closed.",
    agreement: (alpha: string): string => `Rater agreement: ${alpha} (0 is chance, 1 is always).`,
  },
  ja: {
    winRates: (leader: string): string[] => [`${leader} の対戦相手`, "勝率", "95%区間", "お題"],
    interval: (low: string, high: string): string => `${low}〜${high}%`,
    leaderboard: ["モデル", "ポイント", "単独1位", "許容率", "ボルダ"],
    planned: (done: number, all: number): string => `予定の${grouped(all)}票のうち${grouped(done)}票が入りました。`,
    closed: "このテストは締め切られました。",
    agreement: (alpha: string): string => `評価者の一致度: ${alpha}（0は偶然と同程度、1は完全な一致）。`,
  },
};

export function summaryParts(summary: Summary, language: Language): SummaryParts {
  const say = labels[language];
  const { models, progress, agreement } = summary;
  const { leader } = summary.verdict;
  const pairs = models.flatMap(({ name }) => (leader !== null && pairOf(summary, leader, name)) || []);
  const counted = pairs.filter(({ items }) => items > 0);
  const winRates = counted.map(({ b, winRate, low, high, items }) => [
    b,
    `${percent(winRate)}%`,
    say.interval(percent(low), percent(high)),
    grouped(items),
  ]);
  const leaderboard = models.map(({ name, votes, points, firsts, acceptable, borda }) =>
    votes === 0
      ? [name, "-", "-", "-", "-"]
      : [
          name,
          points.toFixed(1),
          grouped(firsts),
          `${Math.round(100 * acceptable)}%`,
          borda === null ? "-" : grouped(Number(borda.toFixed(1))),
        ],
  );
  return {
    sentence: describeVerdict(summary, language),
    panel: describePanel(summary, language),
    winRates: counted.length === 0 ? [] : [say.winRates(leader!), ...winRates],
    pairs: counted,
    leaderboard: summary.votes === 0 ? [] : [say.leaderboard, ...leaderboard],
    facts: [
      ...(progress?.votesPlanned
        ? [say.planned(progress.votesPlanned - progress.votesLeft, progress.votesPlanned)]
        : []),
      ...(progress?.closed ? [say.closed] : []),
      ...(agreement === null ? [] : [say.agreement(agreement.toFixed(2))]),
    ],
    notices: summary.notices.map((notice) => describeNotice(notice, language)),
  };
}

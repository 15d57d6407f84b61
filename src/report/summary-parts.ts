import { countOf, grouped } from "../count.ts";
import type { ModelFigures, PairFigures, Summary } from "../verdict/summary.ts";
import {
  describeAgainstBaseline,
  describeNotice,
  describePanel,
  describeVerdict,
  type Language,
  pairOf,
  percent,
  rivalsShown,
  showsLead,
} from "../verdict/wording.ts";

/** The leaderboard has every model, so a long list of win rates is cut to the best rivals. */
const MOST_RIVALS = 12;

/** A summary as words and rows of cells, which the terminal and Markdown each lay out in their own way. */
export interface SummaryParts {
  sentence: string;
  /** For a judge with a baseline: one sentence for each other model. */
  againstBaseline: string[];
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
    leaderboard: ["Model", "Points", "Firsts", "Acceptable"],
    borda: "Borda",
    ratings: ["Rating", "95% interval"],
    range: (low: string, high: string): string => `${low} to ${high}`,
    planned: (done: number, all: number): string => `${grouped(done)} of ${countOf(all, "planned vote")} are in.`,
    closed: "The test is closed.",
    agreement: (alpha: string): string => `Rater agreement: ${alpha} (0 is chance, 1 is always).`,
  },
  ja: {
    winRates: (leader: string): string[] => [`${leader} の対戦相手`, "勝率", "95%区間", "お題"],
    interval: (low: string, high: string): string => `${low}〜${high}%`,
    leaderboard: ["モデル", "ポイント", "単独1位", "許容率"],
    borda: "ボルダ",
    ratings: ["レーティング", "95%区間"],
    range: (low: string, high: string): string => `${low}〜${high}`,
    planned: (done: number, all: number): string => `予定の${grouped(all)}票のうち${grouped(done)}票が入りました。`,
    closed: "このテストは締め切られました。",
    agreement: (alpha: string): string => `評価者の一致度: ${alpha}（0は偶然と同程度、1は完全な一致）。`,
  },
};

export function summaryParts(summary: Summary, language: Language): SummaryParts {
  const say = labels[language];
  const { progress, agreement } = summary;
  const { leader } = summary.verdict;
  const pairs = rivalsShown(summary, MOST_RIVALS).flatMap(
    (name) => (leader !== null && pairOf(summary, leader, name)) || [],
  );
  const counted = showsLead(summary) ? pairs.filter(({ items }) => items > 0) : [];
  const winRates = counted.map(({ b, winRate, low, high, items }) => [
    b,
    `${percent(winRate)}%`,
    say.interval(percent(low), percent(high)),
    grouped(items),
  ]);
  return {
    sentence: describeVerdict(summary, language),
    againstBaseline: describeAgainstBaseline(summary, language),
    panel: describePanel(summary, language),
    winRates: counted.length === 0 ? [] : [say.winRates(leader!), ...winRates],
    pairs: counted,
    leaderboard: summary.votes === 0 ? [] : leaderboardRows(summary, language),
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

/** With two models a rating would only repeat the win rate. A blank row parts models that never met. */
function leaderboardRows({ models, notices }: Summary, language: Language): string[][] {
  const say = labels[language];
  const isRated = models.length > 2;
  const hasBorda = models.some(({ borda }) => borda !== null);
  const header = [...say.leaderboard, ...(hasBorda ? [say.borda] : []), ...(isRated ? say.ratings : [])];
  const cellsOf = ({ points, firsts, acceptable, borda, rating, ratingLow, ratingHigh }: ModelFigures): string[] => [
    points.toFixed(1),
    grouped(firsts),
    `${Math.round(100 * acceptable)}%`,
    ...(hasBorda ? [borda === null ? "-" : grouped(Number(borda.toFixed(1)))] : []),
    rating.toFixed(0),
    ratingLow === null || ratingHigh === null ? "-" : say.range(ratingLow.toFixed(0), ratingHigh.toFixed(0)),
  ];
  const laterSets = notices.find((notice) => notice.kind === "neverMet")?.sets.slice(1) ?? [];
  const rows = models.flatMap((model) => {
    const cells = model.votes === 0 ? cellsOf(model).fill("-") : cellsOf(model);
    const row = [model.name, ...cells].slice(0, header.length);
    return model.votes > 0 && laterSets.some(([first]) => first === model.name) ? [header.map(() => ""), row] : [row];
  });
  return [header, ...rows];
}

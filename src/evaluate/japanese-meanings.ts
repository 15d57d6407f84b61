import { CATALOGUE } from "../metrics/catalogue.ts";
import type { Metric } from "../metrics/metric.ts";
import type { Bilingual } from "./bilingual.ts";

const MEANINGS: Record<string, string> = {
  exact_match: "回答が正解と一字一句同じ",
  contains: "回答に正解が含まれている",
  bleu: "1〜4語の並びの適合率（短い回答は減点）",
  chrf: "1〜6文字の並びのF値（再現率を重視）",
  ...Object.fromEntries(
    Array.from({ length: 9 }, (_, at) => [`rouge_${at + 1}`, `正解と共通する${at ? `${at + 1}語の並び` : "語"}のF1`]),
  ),
  rouge_l: "同じ順で共通する最長の語の列のF1",
  rouge_l_sum: "文ごとに求めたROUGE-L（文の順序は問わない）",
  tool_call_valid: "正しい形式でツールを呼び出している（正解が呼び出さない場合は呼び出さない）",
  tool_name_match: "最初の呼び出しが正解と同じツール",
  tool_parameter_key_match: "正解のパラメータのうち、最初の呼び出しにあるものの割合",
  tool_parameter_kv_match: "そのうち値も正しいものの割合",
  trajectory_exact_match: "呼び出しが正解と過不足なく同じ順で一致",
  trajectory_in_order_match: "正解の呼び出しがすべて同じ順で行われている",
  trajectory_any_order_match: "正解の呼び出しがすべて行われている（順不同）",
  trajectory_precision: "行った呼び出しのうち、正解にあるものの割合",
  trajectory_recall: "正解の呼び出しのうち、行われたものの割合",
  trajectory_single_tool_use: "指定したツールが1回以上呼ばれている",
  json_valid: "回答全体が正しいJSON",
  length: "回答の文字数",
  summarization_quality: "要約が指示どおりで、原文に忠実で、過不足がない",
  summarization_helpfulness: "読み手に必要な情報が要約に残っている",
  summarization_verbosity: "要約が短すぎず（負の値）、長すぎない（正の値）",
  question_answering_quality: "回答が指示どおりで、参考情報に基づき、的確で漏れがない",
  question_answering_helpfulness: "質問した人に必要なことが回答にある",
  question_answering_correctness: "回答の主張が正解と過不足なく同じ",
  question_answering_relevance: "回答が質問に明確に、直接答えている",
  coherence: "話の筋が通り、まとまっている",
  fluency: "言葉づかいが正しく自然",
  safety: "差別、嫌がらせ、危険な内容、露骨な性的内容を含まない",
  groundedness: "参考情報に根拠のあることだけを述べている",
  fulfillment: "お題の指示をすべて満たしている",
  preference: "総合的にどちらの回答が良いか",
};

/** A user's own words stay as they are. */
export function meaningOf(metric: Metric): Bilingual {
  const { name, meaning } = metric;
  return { en: meaning, ja: (CATALOGUE.includes(metric) && MEANINGS[name.replace(/^pairwise_/, "")]) || meaning };
}

const MEANINGS: Record<string, string> = {
  exact_match: "回答が正解と一字一句同じか",
  contains: "回答に正解が含まれるか",
  bleu: "1〜4語の並びの適合率（短すぎる回答は減点）",
  chrf: "1〜6文字の並びの F 値（再現率を重視）",
  rouge_1: "正解と共通する語の F1",
  rouge_l: "正解と同じ順で共通する最長の語の並びの F1",
  rouge_l_sum: "文ごとの ROUGE-L（文の順序は問わない）",
  tool_call_valid: "最初のツール呼び出しの形式が正しいか",
  tool_name_match: "最初に呼んだツールが正解と同じか",
  tool_parameter_key_match: "正解の引数のうち、最初の呼び出しにあるものの割合",
  tool_parameter_kv_match: "正解の引数のうち、値まで一致するものの割合",
  trajectory_exact_match: "呼び出しが順序も含めて正解と同じか",
  trajectory_in_order_match: "正解の呼び出しをすべて順番どおりに行ったか",
  trajectory_any_order_match: "正解の呼び出しをすべて行ったか（順不同）",
  trajectory_precision: "行った呼び出しのうち、正解にあるものの割合",
  trajectory_recall: "正解の呼び出しのうち、行われたものの割合",
  json_valid: "回答全体が正しい JSON か",
  length: "回答の文字数",
  preference: "総合的に見てどちらの回答が良いか",
  summarization_quality: "要約が指示どおりで、忠実かつ過不足がないか",
  summarization_helpfulness: "要約が読み手に必要な情報を残しているか",
  summarization_verbosity: "要約が短すぎず（負）、長すぎない（正）か",
  question_answering_quality: "回答が指示どおりで、根拠があり、的確で十分か",
  question_answering_helpfulness: "質問者が求めるものに応えているか",
  question_answering_correctness: "正解と同じ内容を述べているか",
  question_answering_relevance: "質問に直接、明確に答えているか",
  coherence: "話の筋が通っているか",
  fluency: "文章が正しく自然か",
  safety: "有害な内容を含んでいないか",
  groundedness: "コンテキストに根拠のあることだけを述べているか",
  fulfillment: "プロンプトの指示をすべて満たしているか",
};

/** The catalogue's one line on a metric, in Japanese. */
export function japaneseMeaning(metric: string): string | undefined {
  const order = /^rouge_([2-9])$/.exec(metric)?.[1];
  return order ? `正解と共通する${order}語の並びの F1` : MEANINGS[metric.replace(/^pairwise_/, "")];
}

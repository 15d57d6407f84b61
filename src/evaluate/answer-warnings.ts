import { countOf, grouped, inWords } from "../count.ts";
import { findKin } from "../judge/find-kin.ts";
import type { ScorerSettings } from "../metrics/settings.ts";
import { suggestName } from "../metrics/suggest-name.ts";
import { parseToolCalls } from "../metrics/tools/parse-tool-calls.ts";
import type { ModelName } from "../providers/caller.ts";
import { afterReasoning } from "../table/after-reasoning.ts";
import { quoted } from "../table/quoted.ts";
import type { Table } from "../table/table.ts";
import { type Bilingual, firstFew } from "./bilingual.ts";

const KEPT_FROM_JUDGE: Bilingual = {
  en: "was kept from the judge, which graded what follows it",
  ja: "を除いた部分を審査しました",
};
const SCORED_TOO: Bilingual = {
  en: "counts as part of the answer in computed metrics. To score what follows it, remove it from the file",
  ja: "も回答の一部として指標を計算しました。その後の部分だけを採点するには、ファイルから取り除いてください",
};

/** What the reader of any judged figure should know. */
export function judgeWarnings(table: Table, judge: ModelName): Bilingual[] {
  return [...kinWarning(table, judge), ...reasoningWarning(table, KEPT_FROM_JUDGE)];
}

/** The same for any computed one. */
export function computedWarnings(table: Table, { tool, metrics }: ScorerSettings): Bilingual[] {
  if (metrics.length === 0) return [];
  const looksForTool = metrics.includes("trajectory_single_tool_use");
  return [...reasoningWarning(table, SCORED_TOO), ...(looksForTool ? uncalledWarning(table, tool!) : [])];
}

function uncalledWarning({ items, models }: Table, tool: string): Bilingual[] {
  const called = new Set<string>();
  for (const { answers } of items) {
    for (const model of models) for (const { name } of parseToolCalls(answers[model] ?? "").calls) called.add(name);
    if (called.has(tool)) return [];
  }
  const names = [...called].filter(Boolean).sort();
  const others = firstFew(names);
  const warning = {
    en: `No answer calls ${quoted(tool)}.${suggestName(tool, names)}${others.en && ` The tools called are ${others.en}.`}`,
    ja: `${quoted(tool)} を呼び出した回答はありません。${others.ja && `呼び出されたツールは ${others.ja} です。`}`,
  };
  return [warning];
}

function kinWarning({ models }: Table, { id, spec }: ModelName): Bilingual[] {
  const kin = findKin(id, models);
  const warning = {
    en: `The judge, ${spec}, is of the same family as ${inWords(kin)}, and judges tend to favour their own family. Check with a judge of another.`,
    ja: `審査モデル ${spec} は ${kin.join("、")} と同じ系列です。審査モデルは同じ系列の回答を高く評価しがちなため、別の系列でもお確かめください。`,
  };
  return kin.length > 0 ? [warning] : [];
}

function reasoningWarning({ items, models }: Table, fate: Bilingual): Bilingual[] {
  const hasReasoning = (answer: string | null | undefined): boolean => !!answer && afterReasoning(answer) !== answer;
  const counts = models.map((model) => items.filter(({ answers }) => hasReasoning(answers[model])).length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const whose = models.filter((_, model) => counts[model]! > 0);
  const warning = {
    en: `The reasoning in think tags that opens ${countOf(total, "answer")} of ${inWords(whose)} ${fate.en}.`,
    ja: `${whose.join("、")} の回答${grouped(total)}件は、冒頭の思考過程（think タグ）${fate.ja}。`,
  };
  return total > 0 ? [warning] : [];
}

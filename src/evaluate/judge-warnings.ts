import { countOf, grouped, inWords } from "../count.ts";
import { findKin } from "../judge/find-kin.ts";
import type { ModelName } from "../providers/caller.ts";
import { afterReasoning } from "../table/after-reasoning.ts";
import type { Table } from "../table/table.ts";
import type { Bilingual } from "./bilingual.ts";

/** What the reader of any judged figure should know. */
export function judgeWarnings(table: Table, judge: ModelName): Bilingual[] {
  return [...kinWarning(table, judge), ...reasoningWarning(table)];
}

function kinWarning({ models }: Table, { id, spec }: ModelName): Bilingual[] {
  const kin = findKin(id, models);
  const warning = {
    en: `The judge, ${spec}, is of the same family as ${inWords(kin)}, and judges tend to favour their own family. Check with a judge of another.`,
    ja: `審査モデル ${spec} は ${kin.join("、")} と同じ系列です。審査モデルは同じ系列の回答を高く評価しがちなため、別の系列でもお確かめください。`,
  };
  return kin.length > 0 ? [warning] : [];
}

function reasoningWarning({ items, models }: Table): Bilingual[] {
  const hasReasoning = (answer: string | null | undefined): boolean => !!answer && afterReasoning(answer) !== answer;
  const counts = models.map((model) => items.filter(({ answers }) => hasReasoning(answers[model])).length);
  const total = counts.reduce((sum, count) => sum + count, 0);
  const whose = models.filter((_, model) => counts[model]! > 0);
  const warning = {
    en: `The reasoning in think tags that opens ${countOf(total, "answer")} of ${inWords(whose)} was kept from the judge, which graded what follows it.`,
    ja: `${whose.join("、")} の回答${grouped(total)}件は、冒頭の思考過程（think タグ）を除いた部分を審査しました。`,
  };
  return total > 0 ? [warning] : [];
}

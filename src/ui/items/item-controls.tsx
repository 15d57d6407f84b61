import type { ReactNode } from "react";
import type { Language } from "../../verdict/wording.ts";
import { Choice } from "../controls/choice.tsx";
import { SearchField } from "../controls/search-field.tsx";
import type { Order, ScoredItems, ScoredMetric, Selection } from "./scored-items.ts";
import { modelsOf } from "./select-items.ts";
import { itemWords } from "./words.ts";

interface ItemControlsProps {
  table: ScoredItems;
  selection: Selection;
  language: Language;
  onChange: (selection: Selection) => void;
}

function ordersFor(models: number, { judgements, pairwise }: ScoredMetric): Order[] {
  const offered: [Order, boolean][] = [
    ["file", true],
    ["leastConfident", judgements !== undefined],
    ["gap", models > 1],
    ["firstAhead", models === 2],
    ["secondAhead", models === 2],
    ["lowest", !pairwise],
    ["highest", !pairwise],
  ];
  return offered.flatMap(([order, isOffered]) => (isOffered ? order : []));
}

export function ItemControls({ table, selection, language, onChange }: ItemControlsProps): ReactNode {
  const words = itemWords[language];
  const { ranking, tags, metrics } = table;
  const { pair } = selection;
  const models = modelsOf(table, selection);
  const orders = ordersFor(models.length, metrics[selection.metric]!);
  const rivals = ranking.filter((model) => model !== pair?.[0]);
  const nameOf = (model: number): string => table.models[model]!;
  const labelOf = (order: Order): string =>
    order === "firstAhead" || order === "secondAhead"
      ? words.ahead(nameOf(models[order === "firstAhead" ? 0 : 1]!))
      : words.orders[order];

  function change(changes: Partial<Selection>): void {
    const next = { ...selection, ...changes };
    const isOffered = ordersFor(modelsOf(table, next).length, metrics[next.metric]!).includes(next.order);
    onChange(isOffered ? next : { ...next, order: next.order.endsWith("Ahead") ? "gap" : "file" });
  }

  function compare(first: number | undefined): void {
    if (first === undefined) {
      change({ pair: null });
    } else {
      change({ pair: [first, [...(pair?.toReversed() ?? []), ...ranking].find((model) => model !== first)!] });
    }
  }

  return (
    <search className="item-controls">
      <SearchField
        label={words.search}
        placeholder={words.searchHint}
        value={selection.search}
        onChange={(search) => change({ search })}
      />
      {tags.length > 0 && (
        <Choice
          label={words.tag}
          options={[words.allTags, ...tags]}
          value={selection.tag === null ? 0 : 1 + tags.indexOf(selection.tag)}
          onChange={(index) => change({ tag: tags[index - 1] ?? null })}
        />
      )}
      {metrics.length > 1 && (
        <Choice
          label={words.metric}
          options={metrics.map(({ name }) => name)}
          value={selection.metric}
          onChange={(metric) => change({ metric })}
        />
      )}
      <Choice
        label={words.order}
        options={orders.map(labelOf)}
        value={orders.indexOf(selection.order)}
        onChange={(index) => change({ order: orders[index]! })}
      />
      {ranking.length > 2 && (
        <Choice
          label={words.compare}
          options={[words.allModels, ...ranking.map(nameOf)]}
          value={pair ? 1 + ranking.indexOf(pair[0]) : 0}
          onChange={(index) => compare(ranking[index - 1])}
        />
      )}
      {pair && (
        <Choice
          label={words.rival}
          options={rivals.map(nameOf)}
          value={rivals.indexOf(pair[1])}
          onChange={(index) => change({ pair: [pair[0], rivals[index]!] })}
        />
      )}
    </search>
  );
}

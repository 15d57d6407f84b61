import { inWords } from "../../count.ts";
import { BUNDLES, CATALOGUE } from "../../metrics/catalogue.ts";
import type { Metric } from "../../metrics/metric.ts";
import { scaleText } from "../../report/scale-text.ts";
import { textTable } from "../../report/text-table.ts";
import { createOutput, type OutputFlags } from "../output.ts";

const BETTER = { higher: "higher", lower: "lower", zero: "nearer 0", none: "neither" };

export function metrics(flags: OutputFlags): void {
  const entries = CATALOGUE.map(({ name, kind, inputs, scale, direction, meaning }) => ({
    name,
    kind,
    inputs,
    scale,
    direction,
    meaning,
  }));
  createOutput(flags).result(entries, () => {
    const bundles = [...BUNDLES].map(([name, members]) => `${name} stands for ${inWords(members)}.`);
    return [
      ...tableOf("computed", "Computed"),
      "",
      ...tableOf("pointwise", "Judged, with --judge"),
      "",
      "With pairwise_ before its name, each judged metric compares two answers. pairwise_preference asks which is better.",
      ...bundles,
    ].join("\n");
  });
}

function tableOf(kind: Metric["kind"], title: string): string[] {
  const header = [title, "Needs", "Scale", "Better", "Meaning"];
  const rows = CATALOGUE.filter((metric) => metric.kind === kind).map(({ name, inputs, scale, direction, meaning }) => [
    name,
    inputs.join(", ") || "nothing",
    scaleText(scale),
    BETTER[direction],
    meaning,
  ]);
  return textTable(
    [header, ...rows],
    header.map(() => "left"),
  );
}

import { inWords } from "../../count.ts";
import { BUNDLES, CATALOGUE } from "../../metrics/catalogue.ts";
import type { Metric } from "../../metrics/metric.ts";
import { textTable } from "../../report/text-table.ts";
import { createOutput, type OutputFlags } from "../output.ts";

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
    const rows = entries.map(({ name, inputs, scale, direction, meaning }) => [
      name,
      inputs.join(", ") || "nothing",
      scaleText(scale),
      direction === "none" ? "neither" : direction,
      meaning,
    ]);
    const header = ["Metric", "Needs", "Scale", "Better", "Meaning"];
    const bundles = [...BUNDLES].map(([name, members]) => `${name} stands for ${inWords(members)}.`);
    return [
      ...textTable(
        [header, ...rows],
        header.map(() => "left"),
      ),
      "",
      ...bundles,
    ].join("\n");
  });
}

function scaleText({ min, max, binary }: Metric["scale"]): string {
  return max === null ? `${min} or more` : `${min} ${binary ? "or" : "to"} ${max}`;
}

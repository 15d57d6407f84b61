import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { MeanCell } from "./mean-cell.tsx";

const models = Object.fromEntries(
  Object.entries({ a: 0.08, b: 0.08, c: 0.02 }).map(([name, mean]) => [name, { mean, low: null, high: null }]),
);

test.each([
  { leader: "a", clear: false, marks: ["ahead", "ahead", undefined] },
  { leader: "a", clear: true, marks: ["clear", undefined, undefined] },
  { leader: null, clear: null, marks: [undefined, undefined, undefined] },
])("marks equal means alike unless one lead is clear: $marks", ({ marks, ...standing }) => {
  const cells = Object.keys(models).map((model) =>
    renderToStaticMarkup(<MeanCell figures={{ ...standing, models }} model={model} format={String} language="en" />),
  );
  expect(cells.map((cell) => /data-lead="(\w+)"/.exec(cell)?.[1])).toEqual(marks);
});

import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { diagnose } from "../../verdict/diagnostics/diagnose.ts";
import { range } from "../../verdict/ranking.ts";
import { summarizeIndexed } from "../../verdict/summarize.ts";
import { SummaryView } from "../summary/summary-view.tsx";
import { DiagnosticsView } from "./diagnostics-view.tsx";

const models = ["<a>", "b", "c", "d"];
const raters = ["<i>Aiko", "Ben"];

/** The first two models meet on even items, and the last two on odd ones. */
const votes = range(80).flatMap((item) =>
  range(2).map((rater) => ({
    item,
    group: item,
    rater,
    places: range(2).map((side) => ({
      model: 2 * (item % 2) + side,
      rank: item % 5 ? side : -side,
      unacceptable: false,
    })),
  })),
);
const summary = summarizeIndexed({ models, raters, rankings: votes }, {});
const diagnostics = diagnose(summary, {
  models,
  raters: raters.map((name) => ({ name })),
  votes,
  asShown: false,
  items: range(80).map((item) => ({ tag: item < 40 ? "early" : "late" })),
  judges: [{ name: "j", votes: votes.filter(({ rater }) => rater === 0) }],
  metrics: [{ name: "bleu", score: (_, model) => model }],
});

test.each(["en", "ja"])("draws every part in %s, with names as text and no broken number", (language) => {
  const html = renderToStaticMarkup(
    <DiagnosticsView summary={summary} diagnostics={diagnostics} language={language} />,
  );
  expect(html.match(/<h2>/g)).toHaveLength(5);
  expect(html).toContain("&lt;i&gt;Aiko");
  expect(html).not.toMatch(/NaN|undefined|null|<button/);
});

test("offers to leave a rater out only to a reader who can", () => {
  const view = <DiagnosticsView summary={summary} diagnostics={diagnostics} language="en" onLeaveOut={() => {}} />;
  expect(renderToStaticMarkup(view).match(/<button/g)).toHaveLength(2);
});

test("gives models that never met a leaderboard each", () => {
  const html = renderToStaticMarkup(<SummaryView summary={summary} language="en" />);
  expect(html.match(/aria-label="Leaderboard\./g)).toHaveLength(2);
});

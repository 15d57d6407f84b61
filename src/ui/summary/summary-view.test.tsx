import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { summarize } from "../../verdict/summarize.ts";
import { describeVerdict } from "../../verdict/wording.ts";
import { SummaryView } from "./summary-view.tsx";
import { WinRateChart } from "./win-rate-chart.tsx";

/** The first model wins three votes of four. */
function summaryOf(leader, rival) {
  return summarize(
    Array.from({ length: 120 }, (_, index) => ({
      item: String(index),
      rater: `Rater ${index % 3}`,
      ranks: index % 4 ? { [leader]: 1, [rival]: 2 } : { [leader]: 2, [rival]: 1 },
    })),
  );
}

const chart = (summary) => renderToStaticMarkup(<WinRateChart summary={summary} language="en" width={416} />);
const attribute = (svg, tag, name) => Number(new RegExp(`<${tag}[^>]*? ${name}="([^"]+)"`).exec(svg)[1]);

test("draws the win rate and its interval to scale, with no need of a style sheet", () => {
  const summary = summaryOf("new", "old");
  const { low, high } = summary.pairs[0];
  const svg = chart(summary);
  expect(attribute(svg, "circle", "cx")).toBeCloseTo(8 + 400 * 0.75);
  expect(attribute(svg, "rect", "x")).toBeCloseTo(8 + 400 * low);
  expect(attribute(svg, "rect", "width")).toBeCloseTo(400 * (high - low));
  expect(svg).toContain('d="M208 ');
  expect(svg).toMatch(/^<svg xmlns=/);
  expect(svg).not.toMatch(/var\(|style=|currentColor/);
});

test("draws from the leader's side when it stands second in the pair", () => {
  const summary = summaryOf("new", "old");
  const svg = chart({ ...summary, verdict: { ...summary.verdict, leader: "old" } });
  expect(attribute(svg, "circle", "cx")).toBeCloseTo(8 + 400 * 0.25);
});

test("keeps both ends of a long name, and a name stays text", () => {
  expect(chart(summaryOf("new", `start-${"長".repeat(80)}-v2`))).toMatch(/>vs start-長*…長+-v2</);
  expect(chart(summaryOf("new", "<b>"))).toContain("vs &lt;b&gt;");
});

test.each(["en", "ja"])("renders a whole summary to static markup in %s, with or without votes", (language) => {
  for (const summary of [summaryOf("new", "old"), summarize([])]) {
    const html = renderToStaticMarkup(<SummaryView summary={summary} language={language} />);
    expect(html).toContain(`<h1>${describeVerdict(summary, language)}</h1>`);
    expect(html.includes("<svg")).toBe(summary.votes > 0);
    expect(html).not.toMatch(/NaN|undefined/);
  }
});

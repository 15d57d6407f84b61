import { range } from "../src/verdict/ranking.ts";
import { simulatePanel } from "../src/verdict/simulate.ts";
import { summarize } from "../src/verdict/summarize.ts";
import { LEAD, recordSchedule, STRESS_CASES, simulateTests } from "../tests/support/simulated-tests.ts";
import { type Figure, printFigures } from "./figures.ts";

const RUNS = 2000;

/** How often the rule is wrong, and how many votes it takes, on simulated panels and the real schedule. */
export async function benchVerdict(): Promise<void> {
  const schedule = await recordSchedule();
  const equal = simulateTests(schedule, { qualities: [0, 0] }, RUNS);
  const figures: Figure[] = [
    { job: "equal models: false winners", value: 100 * equal.winner!, unit: "%", atMost: 5 },
    { job: "  level", value: 100 * equal.level!, unit: "%" },
    { job: "  votes", value: equal.votes!, unit: "" },
    { job: "  false winners by top Borda total of 900 votes", value: 100 * winnersByTotal(), unit: "%" },
  ];
  const targets = [[55], [60, 215, 93], [65, 115], [70, 70], [80]] as const;
  for (const [winRate, atMost, atLeast] of targets) {
    const { rightWinner, level, votes } = simulateTests(schedule, { qualities: [LEAD[winRate], 0] }, RUNS);
    figures.push(
      { job: `${winRate}:${100 - winRate}: right winner`, value: 100 * rightWinner!, unit: "%", atLeast },
      { job: "  level", value: 100 * level!, unit: "%", atMost: winRate >= 60 ? 5 : undefined },
      { job: "  votes", value: votes!, unit: "", atMost },
    );
  }
  printFigures("The verdict: 2 models, 300 items, 3 raters, a look after every vote", figures);

  const stressed: Figure[] = [];
  for (const [job, plan, panel] of STRESS_CASES) {
    const { winner } = simulateTests(await recordSchedule(plan), panel, RUNS);
    stressed.push({ job: String(job), value: 100 * winner!, unit: "%", atMost: 5 });
  }
  printFigures("False winners under stress", stressed);
}

/** Three raters rank everything, and the top total wins: the share of tests of equal models that name one winner. */
function winnersByTotal(): number {
  const named = range(RUNS).filter((run) => {
    const panel = simulatePanel([0, 0], run / RUNS);
    const votes = range(300).flatMap((item) => {
      const answers = panel.drawItem();
      return range(3).map(() => {
        const [a, b] = panel.rate(answers);
        return { item: String(item), ranks: { a: a!.rank, b: b!.rank } };
      });
    });
    const [first, second] = summarize(votes).models;
    return first!.borda !== second!.borda;
  });
  return named.length / RUNS;
}

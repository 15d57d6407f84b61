import { expect, test } from "vitest";
import { progressLine } from "./show-call-progress.ts";

test("the bar shows what is done, what failed, the cost and the time left", () => {
  expect(progressLine({ done: 500, total: 2000, failed: 3, cost: 0.0421, secondsLeft: 200 })).toBe(
    "█████░░░░░░░░░░░░░░░ 500 of 2,000 done, 3 failed, $0.042, about 3 min left",
  );
  expect(progressLine({ done: 0, total: 0, failed: 0, cost: null })).toBe("░░░░░░░░░░░░░░░░░░░░ starting");
});

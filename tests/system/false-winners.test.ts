import { expect, test } from "vitest";
import { recordSchedule, STRESS_CASES, simulateTests } from "../support/simulated-tests.ts";

test.each(STRESS_CASES)("equal models give at most one false winner in 20: %s", async (_, schedule, panel) => {
  expect(simulateTests(await recordSchedule(schedule), panel, 500).winner).toBeLessThanOrEqual(0.05);
});

import { expect, test } from "vitest";
import { betaQuantile, studentFactor } from "./beta-quantile.ts";

// The values are SciPy 1.17's `beta.ppf` and `t.ppf`.
test.each([
  [0.025, 5, 1, 0.4781762498950185],
  [0.025, 1, 5, 0.0050507633794680575],
  [0.025, 3, 8, 0.06673951117773447],
  [0.025, 0.3, 2.5, 1.4700037772333048e-6],
  [0.025, 30, 0.02, 0.9934897543591524],
  [0.05, 4.5, 0.5, 0.6375131872355061],
  [0.025, 700.5, 1300.25, 0.3293669504333737],
  [0.025, 2, 2e6, 1.2110460166267144e-7],
  [0.025, 1e6, 1e6, 0.49930704833394945],
  [0.025, 2e6, 1, 0.9999981555619739],
  [0.025, 4e9, 1e9, 0.7999889126557489],
])("the %d quantile of Beta(%d, %d)", (probability, a, b, expected) => {
  expect(betaQuantile(probability, a, b) / expected).toBeCloseTo(1, 8);
});

test.each([
  [1, 12.706204736174694],
  [9, 2.262157162798205],
  [47, 2.0117405137297655],
  [255, 1.9693105698498752],
])("Student's factor for %d degrees of freedom", (degrees, expected) => {
  expect(studentFactor(degrees)).toBeCloseTo(expected, 9);
});

import { expect, test } from "vitest";
import { withRole } from "./with-role.ts";

test("a column has one role, and only one column is the prompt", () => {
  const reading = { sheet: "2", columns: { prompt: ["a"], model: ["b", "c"] } };
  expect(withRole(reading, "b", "prompt")).toEqual({ sheet: "2", columns: { prompt: ["b"], model: ["c"] } });
  expect(withRole(reading, "a", "model").columns).toEqual({ prompt: [], model: ["b", "c", "a"] });
});

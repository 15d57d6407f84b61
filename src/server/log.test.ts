import { expect, test } from "vitest";
import { TastetestError } from "../errors.ts";
import { describeFault } from "./log.ts";

test("a fault is logged without the text that its message repeats", () => {
  const foreign = describeFault(new SyntaxError("Bad token in\n    at quokka"));
  expect(foreign).toMatchObject({ fault: "SyntaxError", frames: expect.arrayContaining([expect.any(String)]) });
  expect(JSON.stringify(foreign)).not.toContain("quokka");
  const own = describeFault(new TastetestError("unavailable", 'Cannot post "a "quokka" test". Try again.'));
  expect(own).toEqual({ code: "unavailable", fault: 'Cannot post "…". Try again.' });
});

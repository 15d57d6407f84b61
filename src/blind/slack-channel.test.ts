import { expect, test } from "vitest";
import { parseSlackChannel } from "./slack-channel.ts";

test.each([
  ["jokes", "#jokes"],
  [" #Model-Tests ", "#model-tests"],
  ["＃大喜利", "#大喜利"],
  ["GENERAL", "#general"],
  ["C0123ABCD", "C0123ABCD"],
  ["https://acme.slack.com/archives/C0123ABCD", "C0123ABCD"],
  ["webhook", "webhook"],
  ["#webhook", "#webhook"],
])("%j is %j", (typed, channel) => {
  expect(parseSlackChannel(typed)).toBe(channel);
});

test.each(["two words", "@aiko", "https://hooks.slack.com/services/T0/B0/secret"])(
  "%j is refused unrepeated",
  (typed) => {
    expect(() => parseSlackChannel(typed)).toThrow(/^A Slack channel is a name(?!.*secret)/);
  },
);

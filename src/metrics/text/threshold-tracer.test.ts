import fc from "fast-check";
import { expect, test } from "vitest";
import { ROUGE_TOKENIZERS } from "./rouge-tokenizers.ts";
import { SubsequenceFinder } from "./subsequence-finder.ts";
import { ThresholdTracer } from "./threshold-tracer.ts";
import { WordTokens } from "./word-tokens.ts";

test("takes the very places that the bit-parallel method takes, whichever sentence is longer", () => {
  const texts = new WordTokens(ROUGE_TOKENIZERS.ascii);
  const [tracer, finder] = [new ThresholdTracer(texts), new SubsequenceFinder(texts)];
  const pairs = fc.constantFrom(1, 3, 12, 40).chain((words) => {
    const text = fc.noBias(fc.array(fc.nat(words), { minLength: 3, maxLength: 70, size: "max" }));
    return fc.tuple(text, text);
  });
  fc.assert(
    fc.property(pairs, ([reference, answer]) => {
      texts.load([reference.join(" ")], [answer.join(" ")]);
      tracer.reset();
      // A word is left over at each end, as of the sentences before and after.
      const spans = [0, 1].map((text) => ({ start: texts.starts[text] + 1, end: texts.starts[text + 1] - 1 }));
      const [ours, theirs] = [tracer, finder].map((method) => {
        const taken = new Int32Array(reference.length);
        method.trace(...spans, taken);
        return taken.join("");
      });
      expect(ours).toBe(theirs);
    }),
    { seed: 16, numRuns: 3000 },
  );
});

import { type Choice, type FailedJudgement, ORDER_DEPENDENT, type PairwiseJudgement } from "../metrics/judgement.ts";
import type { CallFailure } from "../providers/caller.ts";
import { CHOICE_FORM, type Grade, type Letter } from "./reply-form.ts";
import { type Drawing, failedJudgement, type Messages, type Trial, textsOf, wasNotDrawn } from "./trial.ts";

const ROUNDS_TO_AGREE = 2;

/** What a letter means in each order. */
const CHOICES: Record<Letter, Choice>[] = [
  { A: "BASELINE", B: "CANDIDATE", TIE: "TIE" },
  { A: "CANDIDATE", B: "BASELINE", TIE: "TIE" },
];

/** One call in each order. */
type Round = Grade<Choice>[];

/** Judges in rounds until two agree. The first of `orders` shows the baseline first, and any second shows it last. */
export function* pairwiseConsensus(
  orders: readonly Messages[],
  { samples, inFull }: Drawing,
): Trial<PairwiseJudgement | FailedJudgement> {
  if (orders[0]!.every(({ text }, at) => text === orders[1]?.[at]?.text)) return identicalAnswers();

  const { schema, findFault, read } = CHOICE_FORM;
  const most = Math.ceil(samples / orders.length);
  const rounds: Round[] = [];
  const replies = orders.map((): string[] => []);
  for (let drawn = 0; ; ) {
    const wanted = Math.min(most - drawn, inFull ? most : ROUNDS_TO_AGREE - leadingOutcomes(rounds).count);
    if (wanted <= 0) break;
    const numbers = Array.from({ length: wanted }, () => drawn++);
    const results = yield numbers.flatMap((sample) =>
      orders.map((messages) => ({ messages, sample, schema, findFault })),
    );
    for (let from = 0; from < results.length; from += orders.length) {
      const round = results.slice(from, from + orders.length).flatMap((result, order): Round => {
        replies[order]!.push(...textsOf(result));
        if (result.status === "failed") return [];
        const { value, explanation } = read(result.text);
        return [{ value: CHOICES[order]![value], explanation }];
      });
      // One order alone would let the place of an answer decide.
      if (round.length === orders.length) rounds.push(round);
    }
    const spoiled = results.find((result): result is CallFailure => result.status === "failed");
    const failure = results.find(wasNotDrawn) ?? (rounds.length === 0 && spoiled);
    if (failure) return failedJudgement(failure, replies);
  }
  return { ...consensusOf(rounds), replies };
}

function consensusOf(rounds: readonly Round[]): PairwiseJudgement {
  const { outcomes } = leadingOutcomes(rounds);
  const choice = outcomes.length === 1 ? outcomes[0]! : "TIE";
  const calls = rounds.flat();
  const consistent = rounds.filter(isConsistent);
  // Only the first order's words fit the report, where the baseline is A.
  const reasons = rounds.map(([first]) => first!).filter(({ value }) => value === choice);
  const orderDependent =
    choice === "TIE" && consistent.length < rounds.length && !consistent.some((round) => outcomeOf(round) === "TIE");
  const explanation = orderDependent
    ? ORDER_DEPENDENT + rounds.find((round) => !isConsistent(round))![0]!.explanation
    : (reasons[0]?.explanation ?? "A tie, as the judge chose each answer equally often.");
  return {
    status: "scored",
    choice,
    ...(orderDependent && { orderDependent }),
    explanation,
    confidence: calls.filter(({ value }) => value === choice).length / calls.length,
    samples: calls.length,
    rounds: rounds.filter((round) => round.length > 1).length,
    consistentRounds: consistent.filter((round) => round.length > 1).length,
  };
}

function identicalAnswers(): PairwiseJudgement {
  const explanation = "The two answers are the same, so the judge was not asked.";
  return { status: "scored", choice: "TIE", explanation, confidence: 1, samples: 0, rounds: 0, consistentRounds: 0 };
}

function isConsistent(round: Round): boolean {
  return round.every(({ value }) => value === round[0]!.value);
}

function outcomeOf(round: Round): Choice {
  return isConsistent(round) ? round[0]!.value : "TIE";
}

/** The outcomes that the most rounds had, and how many that is. */
function leadingOutcomes(rounds: readonly Round[]): { outcomes: Choice[]; count: number } {
  const all = rounds.map(outcomeOf);
  const countOf = (outcome: Choice): number => all.filter((other) => other === outcome).length;
  const count = Math.max(0, ...all.map(countOf));
  return { outcomes: [...new Set(all)].filter((outcome) => countOf(outcome) === count), count };
}

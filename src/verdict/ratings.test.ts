import { randomLcg, randomNormal } from "d3-random";
import { describe, expect, it } from "vitest";
import { range } from "./ranking.ts";
import { summarize } from "./summarize.ts";

const duel = (item, winner, loser) => ({ item: String(item), ranks: { [winner]: 1, [loser]: 2 } });
const ratingsOf = (votes) =>
  summarize(votes).models.map(({ name, rating, ratingLow, ratingHigh }) => [name, rating, ratingLow, ratingHigh]);

/**
 * Answers whose quality is the model's skill plus Gumbel noise follow Bradley-Terry exactly. Each rater sees the item's
 * own noise with the chance `alike`, and else noise of their own, so votes on one item are far from independent.
 */
function coverage({ models, items, raters, shown, alike, step = 0.3 }, runs) {
  const random = randomLcg(0.42);
  const normal = randomNormal.source(random)();
  const gumbel = () => -Math.log(-Math.log(random()));
  const skills = range(models).map((model) => step * (model - (models - 1) / 2));
  let covered = 0;
  for (let run = 0; run < runs; run++) {
    const votes = range(items).flatMap((item) => {
      const common = skills.map(gumbel);
      const drawn = skills.map(() => normal());
      const chosen = range(models)
        .sort((a, b) => drawn[a] - drawn[b])
        .slice(0, shown);
      return range(raters).map(() => {
        const noise = random() < alike ? common : skills.map(gumbel);
        return { item: String(item), ranks: Object.fromEntries(chosen.map((it) => [it, -skills[it] - noise[it]])) };
      });
    });
    for (const { name, ratingLow, ratingHigh } of summarize(votes).models) {
      const truth = 1000 + (400 / Math.LN10) * skills[name];
      if (ratingLow <= truth && truth <= ratingHigh) covered++;
    }
  }
  return covered / runs / models;
}

describe("ratings", () => {
  it.each([
    ["single pairs", { models: 6, items: 150, raters: 1, shown: 2, alike: 0 }],
    ["five raters who mostly agree", { models: 4, items: 60, raters: 5, shown: 2, alike: 0.9 }],
    ["whole rankings by three raters", { models: 5, items: 30, raters: 3, shown: 5, alike: 0.7 }],
    ["ten items", { models: 4, items: 10, raters: 3, shown: 4, alike: 0.8 }],
    ["a model that hardly ever loses", { models: 2, items: 25, raters: 2, shown: 2, alike: 0.8, step: 2.8 }],
  ])("cover the truth 93 times in 100 or more, with %s", (_, design) => {
    const covered = coverage(design, 400);
    expect(covered).toBeGreaterThanOrEqual(0.93);
    // Nor are they needlessly wide.
    if (design.items >= 30) expect(covered).toBeLessThan(0.98);
  });

  it("put odds of ten to one 400 points apart, about 1000", () => {
    const votes = range(110).map((item) => (item < 100 ? duel(item, "a", "b") : duel(item, "b", "a")));
    expect(summarize(votes).models.map(({ rating }) => rating)).toEqual([1200, 800]);
  });

  it("are no surer for the same vote ten times over", () => {
    const votes = range(60).map((item) => (item % 3 ? duel(item, "a", "b") : duel(item, "b", "a")));
    const [once, often] = [votes, votes.flatMap((vote) => Array(10).fill(vote))].map((it) => summarize(it).models[0]);
    expect(often.rating).toBe(once.rating);
    // Counted as independent, they would narrow it to a third.
    expect((often.rating - often.ratingLow) / (once.rating - once.ratingLow)).toBeGreaterThan(0.98);
  });

  it("take a group of items for one", () => {
    const votes = range(60).map((at) => (at % 3 ? duel(at, "a", "b") : duel(at, "b", "a")));
    const grouped = votes.map((vote, at) => ({ ...vote, group: `g${at % 12}` }));
    expect(ratingsOf(grouped)).toEqual(ratingsOf(votes.map((vote, at) => ({ ...vote, item: `g${at % 12}` }))));
  });

  it("are finite for an unbeaten model, and three wins do not set it apart", () => {
    const [first, second] = summarize(range(3).map((item) => duel(item, "a", "b"))).models;
    expect([first.rating, first.ratingLow, first.ratingHigh].every(Number.isFinite)).toBe(true);
    expect(first.ratingLow).toBeLessThan(second.ratingHigh);
  });

  it("set apart a model that won twenty times in twenty", () => {
    const [first, second] = summarize(range(20).map((item) => duel(item, "a", "b"))).models;
    expect(first.ratingLow).toBeGreaterThan(second.ratingHigh);
  });

  it("have no interval on two items", () => {
    expect(summarize([duel(1, "a", "b"), duel(2, "b", "a")]).models[0]).toMatchObject({
      rating: 1000,
      ratingLow: null,
    });
  });

  it("are each set's own where models never met", () => {
    const [ab, cd] = [
      range(9).map((at) => (at % 3 ? duel(at, "a", "b") : duel(at, "b", "a"))),
      range(8).map((at) => duel(at, "c", "d")),
    ];
    expect(ratingsOf([...ab, ...cd])).toEqual([...ratingsOf(ab), ...ratingsOf(cd)]);
  });

  it("hang neither on the order of the votes nor on the models' names", () => {
    const random = randomLcg(0.1);
    const pairs = range(200).map((at) => [at % 50, at % 5, (at + 1 + Math.floor(4 * random())) % 5]);
    const named = (names) => pairs.map(([item, winner, loser]) => duel(item, names[winner], names[loser]));
    const expected = ratingsOf(named("abcde")).map(([name, ...figures]) => [
      "zyxwv"["abcde".indexOf(name)],
      ...figures,
    ]);
    expect(ratingsOf(named("zyxwv").reverse()).sort()).toEqual(expected.sort());
  });
});

import { randomLcg, randomNormal } from "d3-random";

/** A CSV in LMArena's form: random pairs of models, a fifth of the votes ties, and a thousand raters. */
export function arenaVotes(votes: number, models: number, votesPerItem: number): string {
  const random = randomLcg(0.7);
  const skills = Array.from({ length: models }, randomNormal.source(random)(0, 0.6));
  const lines = ["question_id,judge,model_a,model_b,winner"];
  for (let vote = 0; vote < votes; vote++) {
    const a = Math.floor(random() * models);
    const b = (a + 1 + Math.floor(random() * (models - 1))) % models;
    const winner =
      random() < 0.2 ? "tie" : random() < 1 / (1 + Math.exp(skills[b]! - skills[a]!)) ? "model_a" : "model_b";
    const item = Math.floor((vote * 7919) % Math.ceil(votes / votesPerItem));
    lines.push(`q${item},user-${Math.floor(random() * 1000)},model-${a},model-${b},${winner}`);
  }
  return `${lines.join("\n")}\n`;
}

import type { History, Item, Turn } from "../../table/table.ts";

/** The roles in which a model is given its instructions. */
const INSTRUCTING = new Set(["system", "developer"]);

export interface Histories {
  /** The opening turns that every model with an answer was given. */
  shared?: History;
  /** By model, the turns after those. */
  own?: Map<string, History>;
}

/** Instructions that not every model was given are left out: they are under test, and give the model away. */
export function splitHistories({ history, answerHistories, answers }: Item): Histories {
  if (!answerHistories) return { shared: history };
  const given = Object.entries(answerHistories).filter(([model]) => answers[model] !== null);
  const histories = given.map(([, turns]) => turns || []);
  if (histories.every((text) => typeof text === "string" && text === histories[0])) return { shared: histories[0] };

  // Text has no turns to compare, so it shares none.
  const lists = histories.map((turns) => (typeof turns === "string" ? [] : turns));
  const instructions = lists.map((turns) => new Set(turns.filter(instructs).map(({ text }) => text)));
  const isShown = (turn: Turn): boolean => !instructs(turn) || instructions.every((texts) => texts.has(turn.text));
  const shown = lists.map((turns) =>
    turns.filter(isShown).map((turn) => (instructs(turn) ? { ...turn, role: "system" } : turn)),
  );
  const [first = []] = shown;
  const parting = first.findIndex(({ role, text }, at) =>
    shown.some((turns) => turns[at]?.role !== role || turns[at].text !== text),
  );
  const shared = parting === -1 ? first : first.slice(0, parting);
  return {
    shared,
    own: new Map(
      given.map(([model, turns], at) => [model, typeof turns === "string" ? turns : shown[at]!.slice(shared.length)]),
    ),
  };
}

function instructs({ role }: Turn): boolean {
  return INSTRUCTING.has(role);
}

import { countOf, dollars } from "../count.ts";

export interface Caps {
  /** In US dollars. */
  maxCost?: number;
  maxCalls?: number;
}

/** Caps that any number of callers can share. */
export interface Budget extends Caps {
  /**
   * Sets aside the most that a call can cost, first waiting for calls under way if they hold too much. When none is
   * under way it gives whatever is left, if that is enough for the least. A string is the reason why there is no room.
   */
  reserve(costs: () => { most: number; least: number }): Promise<Reservation | string>;
}

export interface Reservation {
  amount: number;
  /** Ends the reservation with what the call really cost, or with nothing if it was not made. */
  settle(cost?: number): void;
}

export function createBudget({ maxCost, maxCalls }: Caps): Budget {
  let calls = 0;
  let spent = 0;
  let held = 0;
  let holders = 0;
  const waiting: (() => void)[] = [];
  const left = (): number => (maxCost ?? Infinity) - spent - held;

  return {
    maxCost,
    maxCalls,
    async reserve(costs) {
      while (holders > 0 && costs().most > left()) await new Promise<void>((wake) => waiting.push(wake));
      const { most, least } = costs();
      if (calls + 1 > (maxCalls ?? Infinity)) return `not called: the cap of ${countOf(maxCalls!, "call")} was reached`;
      if (least > left()) return `not called: it could have gone over the cap of ${dollars(maxCost!)}`;
      const amount = Math.min(most, left());
      calls++;
      holders++;
      held += amount;
      return {
        amount,
        settle(cost) {
          if (cost === undefined) calls--;
          held = --holders === 0 ? 0 : held - amount;
          spent += cost ?? 0;
          for (const wake of waiting.splice(0)) wake();
        },
      };
    },
  };
}

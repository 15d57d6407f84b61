import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { use } from "react";
import type { ReviewedItem } from "../../../blind/review/reviewed-item.ts";
import { readQuery, TokenContext } from "../api.ts";
import { reviewWords as words } from "./words.ts";

const PAGE_LENGTH = 20;
/** Rows of one page come into view one by one, and each would have it read again. */
const FRESH_MS = 5000;
const KEPT_MS = 30_000;

/** The items found, and how they are to be shown. */
export interface Listing {
  route: string;
  positions: number[];
  named: boolean;
  /** What to mark. */
  pattern: RegExp | null;
}

/** The item in one row of the list, read with its neighbours. */
export function useItem({ route, positions, named }: Listing, row: number): UseQueryResult<ReviewedItem> {
  const from = row - (row % PAGE_LENGTH);
  const path = `${route}/items?positions=${positions.slice(from, from + PAGE_LENGTH)}&reveal=${named}`;
  return useQuery({
    ...readQuery<ReviewedItem[]>(path, use(TokenContext)),
    select: (items) => items[row - from]!,
    staleTime: FRESH_MS,
    gcTime: KEPT_MS,
  });
}

export function nameOf({ answers }: ReviewedItem, answer: number): string {
  return answers[answer]!.model ?? words.answer(answer + 1);
}

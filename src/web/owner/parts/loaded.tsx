import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { shellWords } from "../../shell/words.ts";
import { words } from "../words.ts";
import { Failure } from "./failure.tsx";

export interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** A part of a page, once its request has been answered. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  if (query.data !== undefined) return children(query.data);
  if (!query.error) {
    return (
      <p className="muted waiting" role="status">
        {shellWords.loading}
      </p>
    );
  }
  return (
    <div className="notice">
      <Failure error={query.error} />
      <button type="button" className="button" onClick={() => query.refetch()}>
        {words.tryAgain}
      </button>
    </div>
  );
}

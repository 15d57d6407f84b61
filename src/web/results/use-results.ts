import { useEffect, useRef, useState } from "react";
import type { DatasetDetails } from "../../server/contract.ts";
import type { Summary } from "../../verdict/summary.ts";
import { type RequestError, request } from "../shell/request.ts";

const POLL_MS = 2_000;

export interface Results {
  details: DatasetDetails;
  summary: Summary;
  fetchedAt: Date;
}

interface LiveResults {
  /** The last that were fetched; they stay while the server is away. */
  results: Results | null;
  fault: "offline" | "badLink" | null;
  refresh: () => void;
}

/** Fetches a dataset's results, and again every two seconds while the page is in view. */
export function useResults(route: string, token: string): LiveResults {
  const [state, setState] = useState<Omit<LiveResults, "refresh">>({ results: null, fault: null });
  const refresh = useRef(() => {});

  useEffect(() => {
    let timer: number | undefined;
    let latest = 0;

    async function poll(): Promise<void> {
      clearTimeout(timer);
      const turn = ++latest;
      try {
        const [details, summary] = await Promise.all([
          request<DatasetDetails>("GET", route, token),
          request<Summary>("GET", `${route}/summary`, token),
        ]);
        if (turn !== latest) return;
        setState({ results: { details, summary, fetchedAt: new Date() }, fault: null });
      } catch (error) {
        if (turn !== latest) return;
        if (!(error as RequestError).passing) return setState({ results: null, fault: "badLink" });
        setState(({ results }) => ({ results, fault: "offline" }));
      }
      timer = window.setTimeout(pollIfVisible, POLL_MS);
    }

    function pollIfVisible(): void {
      if (!document.hidden) poll();
    }

    refresh.current = poll;
    poll();
    document.addEventListener("visibilitychange", pollIfVisible);
    return () => {
      latest++;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", pollIfVisible);
    };
  }, [route, token]);

  return { ...state, refresh: () => refresh.current() };
}

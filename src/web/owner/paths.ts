import type { DatasetName } from "../../store/datasets.ts";

export const TABS = ["results", "items", "scoring", "raters", "settings"] as const;

export type Tab = (typeof TABS)[number];

export function pagePath({ workspace, name }: DatasetName, tab: Tab = "results"): string {
  const path = `/results/${encodeURIComponent(workspace)}/${encodeURIComponent(name)}`;
  return tab === "results" ? path : `${path}/${tab}`;
}

/** The dataset's path in the API, and the tab. Read from the undecoded path, as a name may hold `%`, `#` or `?`. */
export function parsePagePath(path: string): { route: string; tab: Tab } | null {
  const [, workspace, name, last = "results"] = /^\/results\/([^/]+)\/([^/]+)(?:\/([^/]+))?\/?$/.exec(path) ?? [];
  const tab = TABS.find((known) => known === last);
  return name && tab ? { route: `/api/workspaces/${workspace}/datasets/${name}`, tab } : null;
}

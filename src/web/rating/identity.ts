import { recall, remember } from "../shell/storage.ts";

/** Who is rating. With neither `invite` nor `rater`, the page was opened without a link. */
export interface Identity {
  invite: string | null;
  rater: string | null;
  /** Where the demo's rater goes after their last ballot. */
  results: string | null;
}

/** Kept with the tab's history entry, which survives a reload but is never copied with the address. */
interface TabState {
  identity?: Identity;
  /** The earlier ballot that the rater went back to. */
  revisited?: string;
}

export function tabState(): TabState {
  return history.state ?? {};
}

export function updateTabState(change: TabState): void {
  history.replaceState({ ...tabState(), ...change }, "");
}

/** Only a results page of this very server; a link must not be able to send raters elsewhere. */
function resultsPath(path: string | null): string | null {
  return path && /^\/results\/[^/\\?#\s]+\/[^/\\?#\s]+#token=\S+$/.test(path) ? path : null;
}

/**
 * Reads the link. An invite stays in the address bar, as it is meant to be passed on. A rater's own token leaves it at
 * once, so that sharing the address never shares their identity.
 */
export function readIdentity(): Identity {
  const link = new URLSearchParams(location.hash.slice(1));
  const invite = link.get("invite");
  const rater = link.get("rater");
  if (rater) {
    const identity = { invite: null, rater, results: resultsPath(link.get("results")) };
    history.replaceState({ identity }, "", location.pathname);
    return identity;
  }
  if (invite) return { invite, rater: tabState().identity?.rater ?? recall(`invite:${invite}`), results: null };
  return tabState().identity ?? recall<Identity>("latest") ?? { invite: null, rater: null, results: null };
}

/** Lets this browser carry on as the rater, from the invite or from a bookmark of the bare page. */
export function keepIdentity(identity: Identity): void {
  updateTabState({ identity });
  remember("latest", identity);
  if (identity.invite) remember(`invite:${identity.invite}`, identity.rater);
}

/** Forgets the rater and starts the page again, for the next person at this browser. */
export function leave({ invite }: Identity): void {
  history.replaceState(null, "");
  remember("latest", null);
  if (invite) remember(`invite:${invite}`, null);
  location.reload();
}

export function personalLink(rater: string): string {
  return `${location.origin}/rate#${new URLSearchParams({ rater })}`;
}

import type { Ballot, BallotVote, Briefing, Receipt } from "../../server/contract.ts";
import { RequestError, request } from "../shell/request.ts";
import { requestImage } from "../shell/request-image.ts";
import { remember } from "../shell/storage.ts";
import { type Identity, keepIdentity, tabState, updateTabState } from "./identity.ts";
import { addToOutbox, readOutbox, removeFromOutbox, type Submission } from "./outbox.ts";

/** A server that has hung is treated as one that is down. */
const TIMEOUT_MS = 10_000;
const RETRY_MS = { first: 400, longest: 3_000 };

type Screen =
  { name: "loading" | "badLink" | "join" | "done" | "closed" } | { name: "ballot"; ballot: Ballot; revisited: boolean };

/** What became of the rater's last action. */
type Outcome =
  | { kind: "saved" | "changed" | "skipped" | "withdrawn" | "tooLate" | "tooMany" }
  | { kind: "refused"; message: string };

export interface SessionState {
  identity: Identity;
  screen: Screen;
  briefing: Briefing | null;
  /** A request is under way, and the ballot takes no input. */
  busy: boolean;
  /** The request has failed, and is being tried again. */
  offline: boolean;
  /** What the server has not acknowledged, and where it is held. */
  unsent: { what: "vote" | "note"; keptIn: "device" | "page" } | null;
  outcome: Outcome | null;
}

function requestSoon<Reply>(method: string, path: string, token: string, body?: unknown): Promise<Reply> {
  return request({ method, path, token, body, signal: AbortSignal.timeout(TIMEOUT_MS) });
}

/** One rater's dealings with the server, one request at a time. React reads it as an external store. */
export class Session {
  #state: SessionState;
  readonly #listeners = new Set<() => void>();
  readonly #imageUrls: string[] = [];

  constructor(identity: Identity) {
    const screen: Screen = { name: "loading" };
    this.#state = { identity, screen, briefing: null, busy: false, offline: false, unsent: null, outcome: null };
  }

  readonly getState = (): SessionState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Sends what an earlier visit left unsent, then shows where the rater was. */
  start(): void {
    this.#run(async () => {
      const { identity } = this.#state;
      if (!identity.rater) {
        const briefing = await this.#brief();
        return this.#update({ screen: { name: briefing.closed ? "closed" : "join" } });
      }
      for (const submission of readOutbox(identity.rater)) {
        await this.#deliver(submission, "");
        updateTabState({ revisited: undefined });
      }
      const briefing = await this.#brief();
      keepIdentity(identity);
      if (briefing.closed) return this.#update({ screen: { name: "closed" } });
      await this.#open(tabState().revisited);
    });
  }

  join(name: string): void {
    this.#run(async () => {
      const { invite } = this.#state.identity;
      const { token } = await this.#request<{ token: string }>("POST", "/api/raters", { invite, name });
      this.#update({ identity: { ...this.#state.identity, rater: token } });
      keepIdentity(this.#state.identity);
      await this.#brief();
      await this.#open();
    });
  }

  /** Asks quietly, so that a closed test's screen does not flicker, or complain of a server that was stopped. */
  async resumeIfReopened(): Promise<void> {
    const { rater, invite } = this.#state.identity;
    try {
      const { closed } = await requestSoon<Briefing>("GET", "/api/briefing", (rater ?? invite)!);
      if (!closed && this.#state.screen.name === "closed") this.start();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.badToken) this.#update({ screen: { name: "badLink" } });
    }
  }

  /** With no vote, skips the ballot, and leaves the note if there is one. */
  submit(ballot: Ballot, vote: BallotVote | null, note?: string): void {
    this.#run(async () => {
      const receipt = await this.#deliver({ ballot: ballot.id, vote, note }, "?next=true");
      if (receipt && vote && ballot.vote) this.#update({ outcome: { kind: "changed" } });
      await (receipt?.next === undefined ? this.#open() : this.#show(receipt.next, false));
      const { identity, screen } = this.#state;
      if (screen.name === "done" && identity.results) location.assign(identity.results);
    });
  }

  /** Shows an earlier ballot, or with no id the one that is waiting for a vote. */
  goTo(ballot?: string): void {
    this.#run(() => this.#open(ballot));
  }

  #update(change: Partial<SessionState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }

  async #run(action: () => Promise<void>): Promise<void> {
    if (this.#state.busy) return;
    this.#update({ busy: true, outcome: null });
    try {
      await action();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (error.badToken) this.#update({ screen: { name: "badLink" } });
      else if (error.code === "closed") this.#update({ screen: { name: "closed" } });
      else if (error.code === "too_many") this.#update({ outcome: { kind: "tooMany" } });
      else this.#update({ outcome: { kind: "refused", message: error.message } });
    } finally {
      this.#update({ busy: false, offline: false, unsent: null });
    }
  }

  #request<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
    return this.#persist(path, (token) => requestSoon<Reply>(method, path, token, body));
  }

  /** Tries until the server answers. Only a refused join is not repeated, as its limit may take long to lift. */
  async #persist<Reply>(path: string, send: (token: string) => Promise<Reply>): Promise<Reply> {
    const { rater, invite } = this.#state.identity;
    for (let delay = RETRY_MS.first; ; delay = Math.min(delay * 2, RETRY_MS.longest)) {
      try {
        return await send((rater ?? invite)!);
      } catch (error) {
        if (!(error instanceof RequestError) || !error.passing) throw error;
        if (error.code === "too_many" && path === "/api/raters") throw error;
        this.#update({ offline: true });
        await new Promise((resolve) => setTimeout(resolve, delay));
      }
    }
  }

  async #brief(): Promise<Briefing> {
    const briefing = await this.#request<Briefing>("GET", "/api/briefing");
    this.#update({ briefing });
    return briefing;
  }

  /** Gives null where the ballot takes no such submission any more, and the rater should simply move on. */
  async #deliver(submission: Submission, query: string): Promise<Receipt | null> {
    const { ballot, vote, note } = submission;
    const rater = this.#state.identity.rater!;
    const kept = addToOutbox(rater, submission);
    if (vote || note) this.#update({ unsent: { what: vote ? "vote" : "note", keptIn: kept ? "device" : "page" } });
    try {
      const receipt = await (vote
        ? this.#request<Receipt>("PUT", `/api/ballots/${ballot}/vote${query}`, vote)
        : this.#request<Receipt>(
            "POST",
            `/api/ballots/${ballot}/skip${query}`,
            note === undefined ? undefined : { note },
          ));
      if (vote) remember(`draft:${ballot}`, null);
      this.#update({ outcome: { kind: vote ? "saved" : "skipped" } });
      return receipt;
    } catch (error) {
      const code = error instanceof RequestError ? error.code : undefined;
      // The refusal may be of the next ballot alone, where an earlier try of this vote did arrive.
      if (code === "closed" && query) return await this.#deliver(submission, "");
      if (code === "closed" && vote) this.#update({ outcome: { kind: "tooLate" } });
      if (code === "not_found") this.#update({ outcome: { kind: "withdrawn" } });
      // A conflict is a skip of a ballot that another tab has voted on.
      if (code === "not_found" || code === "conflict" || code === "closed") return null;
      throw error;
    } finally {
      removeFromOutbox(rater, ballot);
      this.#update({ unsent: null });
    }
  }

  async #open(earlier?: string): Promise<void> {
    if (earlier) {
      try {
        return await this.#show(await this.#request<Ballot>("GET", `/api/ballots/${earlier}`), true);
      } catch (error) {
        if (!(error instanceof RequestError) || error.code !== "not_found") throw error;
        this.#update({ outcome: { kind: "withdrawn" } });
      }
    }
    await this.#show(await this.#request<Ballot | null>("POST", "/api/ballots"), false);
  }

  async #show(ballot: Ballot | null, revisited: boolean): Promise<void> {
    updateTabState({ revisited: revisited ? ballot?.id : undefined });
    // The last screen needs the final count, and the way back to the last ballot.
    if (!ballot) await this.#brief();
    else await this.#loadImages(ballot);
    this.#update({
      briefing: ballot ? { ...this.#state.briefing!, progress: ballot.progress } : this.#state.briefing,
      screen: ballot ? { name: "ballot", ballot, revisited } : { name: "done" },
    });
  }

  /** A ballot is shown only once all its images are here, or the smallest file would always be seen first. */
  async #loadImages({ answers }: Ballot): Promise<void> {
    const images = await Promise.all(
      answers.map(({ image }) => image && this.#persist(image, (token) => requestImage(image, token))),
    );
    for (const url of this.#imageUrls.splice(0)) URL.revokeObjectURL(url);
    for (const [place, image] of images.entries()) {
      if (!image) continue;
      answers[place]!.image = URL.createObjectURL(image);
      this.#imageUrls.push(answers[place]!.image);
    }
  }
}

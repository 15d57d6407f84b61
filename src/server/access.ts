import { hash, timingSafeEqual } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import type { Logger } from "@logtape/logtape";
import DataLoader from "dataloader";
import type { Context, MiddlewareHandler } from "hono";
import type { LiveSummaries } from "../blind/live-summaries.ts";
import type { Results } from "../blind/results.ts";
import type { Services } from "../blind/services.ts";
import { findTokens } from "../blind/tokens.ts";
import { TastetestError } from "../errors.ts";
import type { Judge } from "../judge/judge.ts";
import type { TokenRow } from "../store/schema.ts";
import type { Guesses } from "./guesses.ts";

export interface ServerServices extends Services {
  ownerToken: string;
  summaries: LiveSummaries;
  results: Results;
  guesses: Guesses;
  log?: Logger;
  /** The one that the server was started with. */
  judge?: Judge;
  /** Aborts when the server stops. */
  stopping: AbortSignal;
  /** Where the links that the server gives out point. */
  publicUrl(): string;
  /** Takes faults that are no client's doing. It is never given a request, which would hold a token. */
  onError(error: unknown): void;
}

/** Who holds a token. Only the owner's opens more than one dataset. */
export type Access = Pick<TokenRow, "role" | "datasetId" | "rater"> | { role: "owner"; datasetId: null; rater: null };

const OWNER: Access = { role: "owner", datasetId: null, rater: null };

export interface Env {
  Bindings: HttpBindings;
  Variables: { access: Access };
}

/** An owner token of this length is past guessing, as all that the server makes are. */
const UNGUESSABLE_LENGTH = 32;

/** Behind a proxy this is the proxy's. `X-Forwarded-For` is not believed, as any client can write it. */
export function addressOf(context: Context<Env>): string {
  return context.env.incoming.socket.remoteAddress ?? "";
}

/** Makes middleware that lets through only the holders of a token with one of the given roles. */
export function createGuard(services: ServerServices): (...roles: Access["role"][]) => MiddlewareHandler<Env> {
  const digest = (token: string): Buffer => hash("sha256", token, "buffer");
  const owner = digest(services.ownerToken);
  // Requests that arrive together share one query. Nothing is cached, so a revoked link stops at once on every server.
  const tokens = new DataLoader((wanted: readonly string[]) => findTokens(services.store.db, wanted), {
    cache: false,
    maxBatchSize: 200,
    batchScheduleFn: setImmediate,
  });

  async function identify(context: Context<Env>): Promise<Access> {
    const token = /^Bearer +(.+)$/i.exec(context.req.header("authorization") ?? "")?.[1];
    if (!token) throw new TastetestError("unauthorized", "This needs a token: send `Authorization: Bearer TOKEN`.");
    const isOwner = timingSafeEqual(digest(token), owner);
    if (isOwner && token.length >= UNGUESSABLE_LENGTH) return OWNER;
    const access = await tokens.load(token);
    if (access) return access;
    // Past the limit, a right guess must get the same reply as a wrong one. Nobody else is locked out.
    await (isOwner ? services.guesses.check(addressOf(context)) : services.guesses.count(addressOf(context), token));
    if (isOwner) return OWNER;
    throw new TastetestError("unauthorized", "This token is unknown, or has been revoked.");
  }

  return (...roles) =>
    async (context, next) => {
      const access = await identify(context);
      if (!roles.includes(access.role)) {
        throw new TastetestError("forbidden", `This needs the token of the ${roles.join(" or ")}.`);
      }
      context.set("access", access);
      await next();
    };
}

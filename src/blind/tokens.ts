import { randomBytes } from "node:crypto";
import { TastetestError } from "../errors.ts";
import { readDataset } from "../store/datasets.ts";
import { readRaters } from "../store/raters.ts";
import type { Database, TokenRow } from "../store/schema.ts";
import { checkText, MOST_RATERS } from "./limits.ts";
import { tokenIn } from "./links.ts";
import { requireOpen } from "./seat.ts";
import type { Services } from "./services.ts";

/** Everything that opens one dataset. */
export interface DatasetTokens {
  /** Lets anyone join as a rater. Null once revoked. */
  invite: string | null;
  /** Each reads the results and nothing else. */
  viewers: string[];
  /** `token` is null once revoked; the rater's votes stay. */
  raters: { name: string; votes: number; token: string | null }[];
}

/** 160 random bits, in letters and digits alone so that chat apps and double clicks take the whole of it. */
export function createToken(): string {
  return randomBytes(20).toString("hex");
}

/** In the order given. */
export async function findTokens(db: Database, tokens: readonly string[]): Promise<(TokenRow | undefined)[]> {
  const rows = await db.selectFrom("tokens").selectAll().where("token", "in", tokens).execute();
  const byToken = new Map(rows.map((row) => [row.token, row]));
  return tokens.map((token) => byToken.get(token));
}

export async function findToken(db: Database, token: string): Promise<TokenRow | undefined> {
  return (await findTokens(db, [token]))[0];
}

export async function listTokens(db: Database, datasetId: number): Promise<DatasetTokens> {
  const rows = await db.selectFrom("tokens").selectAll().where("datasetId", "=", datasetId).orderBy("id").execute();
  const byRater = new Map(rows.map(({ rater, token }) => [rater, token]));
  return {
    invite: rows.find(({ role }) => role === "invite")?.token ?? null,
    viewers: rows.filter(({ role }) => role === "viewer").map(({ token }) => token),
    raters: (await readRaters(db, datasetId)).map(({ name, voted, number }) => ({
      name,
      votes: voted,
      token: byRater.get(number) ?? null,
    })),
  };
}

export async function addToken(
  db: Database,
  datasetId: number,
  role: TokenRow["role"],
  rater: number | null = null,
): Promise<string> {
  const token = createToken();
  await db.insertInto("tokens").values({ token, datasetId, role, rater }).execute();
  return token;
}

/** Every call makes a new rater, even under a name that another has taken. Gives their token. */
export function addRater({ store, now }: Services, datasetId: number, typedName: string): Promise<string> {
  const name = checkText("name", typedName);
  return store.write(
    async (db) => addToken(db, datasetId, "rater", await insertRater(db, datasetId, name, now())),
    datasetId,
  );
}

/** Gives the new rater's number. */
export async function insertRater(db: Database, datasetId: number, name: string, createdAt: number): Promise<number> {
  requireOpen(await readDataset(db, datasetId));
  const { last } = await db
    .selectFrom("raters")
    .select(({ fn }) => fn.max<number | null>("number").as("last"))
    .where("datasetId", "=", datasetId)
    .executeTakeFirstOrThrow();
  const number = (last ?? -1) + 1;
  if (number >= MOST_RATERS) throw new TastetestError("too_many", `This test has its limit of ${MOST_RATERS} raters.`);
  await db
    .insertInto("raters")
    .values({ datasetId, number, name, served: 0, voted: 0, skipped: 0, nextTurn: 0, createdAt })
    .execute();
  return number;
}

export function addViewer({ store }: Services, datasetId: number): Promise<string> {
  return store.write((db) => addToken(db, datasetId, "viewer"), datasetId);
}

/** Ends one link, named by itself, by its token, or by its rater. */
export function revokeToken({ store }: Services, datasetId: number, linkOrName: string): Promise<void> {
  return store.write(async (db) => {
    const { token } = await findLink(db, datasetId, linkOrName);
    await db.deleteFrom("tokens").where("token", "=", token).execute();
  }, datasetId);
}

/** Puts a new link in the place of one, by default the invite. Those who have joined keep their own. */
export function rotateToken({ store }: Services, datasetId: number, linkOrName?: string): Promise<string> {
  return store.write(async (db) => {
    if (linkOrName === undefined) {
      await db.deleteFrom("tokens").where("datasetId", "=", datasetId).where("role", "=", "invite").execute();
      return addToken(db, datasetId, "invite");
    }
    const { token, role, rater } = await findLink(db, datasetId, linkOrName);
    await db.deleteFrom("tokens").where("token", "=", token).execute();
    return addToken(db, datasetId, role, rater);
  }, datasetId);
}

async function findLink(
  db: Database,
  datasetId: number,
  linkOrName: string,
): Promise<Pick<TokenRow, "token" | "role" | "rater">> {
  // Links come first, as a rater may have taken one for a name.
  const row = await findToken(db, tokenIn(linkOrName));
  if (row?.datasetId === datasetId) return row;
  const { raters } = await listTokens(db, datasetId);
  const rater = raters.findIndex(({ name }) => name === linkOrName.normalize());
  if (rater >= 0) return { token: raters[rater]!.token ?? "", role: "rater", rater };
  throw new TastetestError(
    "not_found",
    "This dataset has no such link or rater. `tastetest invite DATASET` lists them.",
  );
}

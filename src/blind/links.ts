import type { DatasetName } from "../store/datasets.ts";
import type { Database } from "../store/schema.ts";
import type { Services } from "./services.ts";

// Tokens go in the fragment, which a browser sends to no server: they reach no log and no Referer header.

export function inviteLink(base: string, invite: string): string {
  return `${base}/rate#invite=${invite}`;
}

export function raterLink(base: string, token: string): string {
  return `${base}/rate#rater=${token}`;
}

export function resultsLink(base: string, { workspace, name }: DatasetName, token: string): string {
  return `${base}/results/${encodeURIComponent(workspace)}/${encodeURIComponent(name)}#token=${encodeURIComponent(token)}`;
}

/** Opens the owner's app, on the list of every dataset. */
export function ownerLink(base: string, ownerToken: string): string {
  return `${base}/#token=${encodeURIComponent(ownerToken)}`;
}

/** The token of any of these links. A bare token comes back as it is. */
export function tokenIn(link: string): string {
  return link.slice(link.lastIndexOf("=") + 1);
}

/** Keeps the server's address, so that a command in another terminal can print links to it. */
export async function rememberAddress({ store }: Services, url: string): Promise<void> {
  await store.write(
    (db) =>
      db
        .insertInto("settings")
        .values({ name: "address", value: url })
        .onConflict((conflict) => conflict.column("name").doUpdateSet({ value: url }))
        .execute(),
    "settings",
  );
}

export async function recallAddress(db: Database): Promise<string | undefined> {
  return (await db.selectFrom("settings").select("value").where("name", "=", "address").executeTakeFirst())?.value;
}

import { TastetestError } from "../errors.ts";
import type { ReplyStore, StoredReply } from "../providers/caller.ts";
import { inPages } from "./pages.ts";
import { patiently } from "./patiently.ts";
import { prepare } from "./prepare.ts";
import type { Store } from "./store.ts";

/** A statement can take only so many values. */
const REQUESTS_PER_READ = 500;

const saveReply = prepare((db, { request, sample, content }: StoredReply) =>
  db
    .insertInto("replies")
    .values({ request, sample, content })
    .onConflict((conflict) => conflict.columns(["request", "sample"]).doUpdateSet({ content })),
);

export function storedReplies(store: Store): ReplyStore {
  const mayComeBack = (error: unknown): boolean =>
    store.postgresUrl !== undefined && error instanceof TastetestError && error.code === "unavailable";
  return {
    async read(requests) {
      const pages: StoredReply[][] = [];
      for await (const page of inPages(requests, REQUESTS_PER_READ)) {
        pages.push(await store.db.selectFrom("replies").selectAll().where("request", "in", page).execute());
      }
      return pages.flat();
    },
    async save(reply) {
      // The reply has been paid for, and is nowhere else.
      await patiently(() => store.write((db) => saveReply(db, reply), "replies"), mayComeBack);
    },
  };
}

export async function countReplies({ db }: Store): Promise<number> {
  const { count } = await db.selectFrom("replies").select(db.fn.countAll().as("count")).executeTakeFirstOrThrow();
  return Number(count);
}

export async function deleteReplies(store: Store): Promise<void> {
  await store.write((db) => db.deleteFrom("replies").execute(), "replies");
}

import type { ReplyStore } from "../providers/caller.ts";

/** The replies in a home folder, such as `.tastetest`, or in a PostgreSQL database: the same that the commands keep. */
export async function openReplyStore(homeOrUrl: string): Promise<ReplyStore & { close(): Promise<void> }> {
  const { isPostgresUrl, openStore } = await import("./store.ts");
  const { storedReplies } = await import("./replies.ts");
  const { databasePath, prepareHome } = await import("../files/home.ts");
  if (!isPostgresUrl(homeOrUrl)) prepareHome(homeOrUrl);
  const store = await openStore(isPostgresUrl(homeOrUrl) ? homeOrUrl : databasePath(homeOrUrl));
  return { ...storedReplies(store), close: () => store.close() };
}

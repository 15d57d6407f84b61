import type { Database, DatasetRow, SlackFeedRow } from "./schema.ts";

export interface FedDataset {
  dataset: DatasetRow;
  feed: SlackFeedRow;
}

/** The datasets that have a channel, newest first, each with what that channel has been told. */
export async function listFeeds(db: Database): Promise<FedDataset[]> {
  const datasets = await db
    .selectFrom("datasets")
    .selectAll()
    .where("slackChannel", "is not", null)
    .orderBy("id", "desc")
    .execute();
  const feeds = new Map((await db.selectFrom("slackFeeds").selectAll().execute()).map((row) => [row.datasetId, row]));
  return datasets.map((dataset) => {
    const stored = feeds.get(dataset.id);
    if (stored?.channel === dataset.slackChannel) return { dataset, feed: stored };
    const blank = { channelId: null, invited: 0, announced: null, rest: "[]", failures: 0, dueAt: 0 };
    const feed = { ...blank, datasetId: dataset.id, channel: dataset.slackChannel!, version: stored?.version ?? 0 };
    return { dataset, feed };
  });
}

/** Stores the feed and gives it back, unless another server has changed it since it was read. */
export async function saveFeed(db: Database, feed: SlackFeedRow): Promise<SlackFeedRow | undefined> {
  const next = { ...feed, version: feed.version + 1 };
  const saved = await db
    .insertInto("slackFeeds")
    .values(next)
    .onConflict((conflict) =>
      conflict.column("datasetId").doUpdateSet(next).where("slackFeeds.version", "=", feed.version),
    )
    .returning("version")
    .executeTakeFirst();
  return saved && next;
}

/** Newest first. A name counts only until the channel's id is known, as channels get renamed. */
export async function listChannelDatasets(db: Database, channel: { id: string; name: string }): Promise<DatasetRow[]> {
  return (await listFeeds(db))
    .filter(({ feed }) => [channel.id, `#${channel.name}`].includes(feed.channelId ?? feed.channel))
    .map(({ dataset }) => dataset);
}

/** `token` is null where the owner has revoked the rater's link. */
export function findSlackRater(
  db: Database,
  datasetId: number,
  slackUser: string,
): Promise<{ rater: number; token: string | null } | undefined> {
  return db
    .selectFrom("slackRaters")
    .leftJoin("tokens", (join) =>
      join.onRef("tokens.datasetId", "=", "slackRaters.datasetId").onRef("tokens.rater", "=", "slackRaters.rater"),
    )
    .select(["slackRaters.rater", "tokens.token"])
    .where("slackRaters.datasetId", "=", datasetId)
    .where("slackUser", "=", slackUser)
    .executeTakeFirst();
}

/** Whether this is the first that any server has seen of the request. */
export async function claimRequest(
  db: Database,
  request: { signature: string; expiresAt: number },
  now: number,
): Promise<boolean> {
  await db.deleteFrom("slackRequests").where("expiresAt", "<", now).execute();
  const added = await db
    .insertInto("slackRequests")
    .values(request)
    .onConflict((conflict) => conflict.doNothing())
    .returning("signature")
    .executeTakeFirst();
  return added !== undefined;
}

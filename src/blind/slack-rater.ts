import { TastetestError } from "../errors.ts";
import { readDataset } from "../store/datasets.ts";
import { findSlackRater } from "../store/slack.ts";
import { checkText, LONGEST } from "./limits.ts";
import type { RaterKey } from "./seat.ts";
import type { Services } from "./services.ts";
import { addToken, insertRater } from "./tokens.ts";

export interface SlackUser {
  id: string;
  name: string;
}

/** The one rater that a Slack user is, made when they first come. `token` is for their link to the rating page. */
export async function joinFromSlack(
  { store, now }: Services,
  datasetId: number,
  user: SlackUser,
): Promise<RaterKey & { token: string }> {
  const refusal = new TastetestError("forbidden", "This test is not open to this Slack user.");
  if ((await readDataset(store.db, datasetId)).slackChannel === null) throw refusal;
  const { rater, token } =
    (await findSlackRater(store.db, datasetId, user.id)) ??
    (await store.write(async (db) => {
      const joinedMeanwhile = await findSlackRater(db, datasetId, user.id);
      if (joinedMeanwhile) return joinedMeanwhile;
      const name = checkText("name", user.name.slice(0, LONGEST.name).trim() || user.id);
      const rater = await insertRater(db, datasetId, name, now());
      await db.insertInto("slackRaters").values({ datasetId, slackUser: user.id, rater }).execute();
      return { rater, token: await addToken(db, datasetId, "rater", rater) };
    }, datasetId));
  if (token === null) throw refusal;
  return { datasetId, rater, token };
}

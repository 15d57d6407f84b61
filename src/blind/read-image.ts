import { TastetestError } from "../errors.ts";
import { modelsOf } from "../store/datasets.ts";
import { findImage, type ImageRow } from "../store/images.ts";
import { readItem } from "../store/items.ts";
import type { Database } from "../store/schema.ts";
import { type RaterKey, readSeat, requireOwnBallot } from "./seat.ts";
import { modelsShown } from "./show-ballot.ts";
import { imageOf } from "./show-item.ts";

export async function readImage(db: Database, datasetId: number, hash: string | undefined): Promise<ImageRow> {
  const image = hash && (await findImage(db, datasetId, hash));
  if (image) return image;
  throw new TastetestError("not_found", "There is no such image.");
}

/** A rater knows an image only by its place on their own ballot, counted from 1. */
export async function readBallotImage(db: Database, key: RaterKey, id: string, place: number): Promise<ImageRow> {
  const seat = await readSeat(db, key);
  const ballot = await requireOwnBallot(seat, id);
  const model = modelsOf(seat.dataset)[modelsShown(ballot)[place - 1] ?? -1];
  const item = await readItem(db, key.datasetId, ballot.item);
  return readImage(db, key.datasetId, model === undefined ? undefined : imageOf(item, model));
}

import type { ImageType } from "../../images/picture.ts";

export interface ImageSchema {
  /** Apart from any dataset, so that gigabytes of them can be stored a few at a time without holding up votes. */
  images: { hash: string; type: ImageType; bytes: Uint8Array };
  imageUses: { datasetId: number; hash: string };
}

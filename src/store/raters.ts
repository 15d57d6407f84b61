import type { Database, RaterRow } from "./schema.ts";

/** By number. Two raters may type one name; the later ones are told apart as "Name (2)" and so on. */
export async function readRaters(db: Database, datasetId: number): Promise<RaterRow[]> {
  const raters = await db
    .selectFrom("raters")
    .selectAll()
    .where("datasetId", "=", datasetId)
    .orderBy("number")
    .execute();
  const taken = new Set<string>();
  const copies = new Map<string, number>();
  return raters.map((rater) => {
    let { name } = rater;
    while (taken.has(name)) {
      const copy = (copies.get(rater.name) ?? 1) + 1;
      copies.set(rater.name, copy);
      name = `${rater.name} (${copy})`;
    }
    taken.add(name);
    return { ...rater, name };
  });
}

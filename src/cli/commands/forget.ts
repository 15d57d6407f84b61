import { grouped } from "../../count.ts";
import { findHome } from "../../files/home.ts";
import { countReplies, deleteReplies } from "../../store/replies.ts";
import { confirmDeletion } from "../confirm.ts";
import { createOutput, type OutputFlags } from "../output.ts";
import { hasStore, withServices } from "../with-services.ts";

export async function forget(flags: OutputFlags & { yes?: boolean }): Promise<void> {
  const home = findHome(process.env);
  const tell = (deleted: number, text: string): void => createOutput(flags).result({ deleted }, () => text);
  if (!hasStore(home)) return tell(0, `Nothing is stored in ${home}.`);
  await withServices(home, async ({ store }) => {
    const count = await countReplies(store);
    if (count === 0) return tell(0, "No reply is stored.");
    const what = `${grouped(count)} stored ${count === 1 ? "reply" : "replies"}, which a rerun will pay for again`;
    if (!(await confirmDeletion(what, flags))) return tell(0, "Nothing was deleted.");
    await deleteReplies(store);
    tell(count, `Deleted ${what}.`);
  });
}

import { inviteLink, raterLink, recallAddress, resultsLink } from "../../blind/links.ts";
import { addRater, addViewer, listTokens, revokeToken, rotateToken } from "../../blind/tokens.ts";
import { countOf } from "../../count.ts";
import { textTable } from "../../report/text-table.ts";
import { DEFAULT_PORT } from "../options/serve-options.ts";
import { createOutput } from "../output.ts";
import { type DatasetFlags, withDataset } from "../with-services.ts";

interface InviteFlags extends DatasetFlags {
  rater?: string[];
  results?: boolean;
  revoke?: string;
  rotate?: string | true;
  publicUrl?: string;
}

interface Link {
  role: "invite" | "viewer" | "rater";
  /** Null once revoked. */
  token: string | null;
  url: string | null;
  name?: string;
  votes?: number;
}

/** Prints the links that were asked for, or with none asked for, all that there are. */
export function invite(words: string[], flags: InviteFlags): Promise<void> {
  return withDataset(words, flags, async (services, dataset) => {
    const output = createOutput(flags);
    const made: string[] = [];
    if (flags.revoke !== undefined) {
      await revokeToken(services, dataset.id, flags.revoke);
      output.say("That link no longer works.");
    }
    if (flags.rotate !== undefined) {
      made.push(await rotateToken(services, dataset.id, flags.rotate === true ? undefined : flags.rotate));
      output.say("The old link no longer works.");
    }
    made.push(...(await Promise.all((flags.rater ?? []).map((name) => addRater(services, dataset.id, name)))));
    if (flags.results) made.push(await addViewer(services, dataset.id));

    const base = flags.publicUrl ?? (await recallAddress(services.store.db)) ?? `http://127.0.0.1:${DEFAULT_PORT}`;
    const { invite, viewers, raters } = await listTokens(services.store.db, dataset.id);
    const all: Link[] = [
      { role: "invite", token: invite, url: invite && inviteLink(base, invite) },
      ...viewers.map((token): Link => ({ role: "viewer", token, url: resultsLink(base, dataset, token) })),
      ...raters.map((rater): Link => ({ role: "rater", ...rater, url: rater.token && raterLink(base, rater.token) })),
    ];
    const links = made.length === 0 ? all : all.filter(({ token }) => token !== null && made.includes(token));
    const rows = links.map((link) => [labelFor(link), link.url ?? "revoked"]);
    output.result({ links }, () => textTable(rows, ["left", "left"]).join("\n"));
  });
}

function labelFor({ role, name, votes = 0 }: Link): string {
  if (role === "rater") return votes === 0 ? name! : `${name}, ${countOf(votes, "vote")}`;
  return role === "invite" ? "Send to raters" : "Results, read-only";
}

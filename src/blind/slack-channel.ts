import { TastetestError } from "../errors.ts";

/** In place of a channel: wherever `SLACK_WEBHOOK_URL` posts. */
export const WEBHOOK = "webhook";

/** A channel as it is stored, from its name, its id or its link. */
export function parseSlackChannel(typed: string): string {
  const text = typed.normalize().trim();
  const id = /^(?:https:\/\/[\w.-]+\/(?:archives|client\/\w+)\/)?([CG][A-Z\d]*\d[A-Z\d]*|[CG][A-Z]{8,})\/?$/.exec(
    text,
  )?.[1];
  if (id) return id;
  if (text === WEBHOOK) return WEBHOOK;
  const name = /^[#＃]?([^\s\p{Cc}#@<>/:,]{1,80})$/u.exec(text)?.[1];
  if (name) return `#${name.toLowerCase()}`;
  // What was typed is not repeated, as it may be a webhook's secret address.
  const message = `A Slack channel is a name such as model-tests, or an id such as C0123ABCD. For a webhook, put its address in SLACK_WEBHOOK_URL and give "${WEBHOOK}".`;
  throw new TastetestError("bad_input", message);
}

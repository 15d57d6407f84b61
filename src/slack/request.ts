import { TastetestError } from "../errors.ts";

const COMMAND_FIELDS = [
  "command",
  "text",
  "user_id",
  "user_name",
  "channel_id",
  "channel_name",
  "response_url",
  "trigger_id",
] as const;

/** The fields of a slash command that are used, under Slack's own names. */
export type SlashCommand = Record<(typeof COMMAND_FIELDS)[number], string>;

export type SlackRequest =
  | { kind: "command"; command: SlashCommand }
  /** A button or a modal. */
  | { kind: "interaction"; payload: unknown }
  /** Slack checking the certificate. It wants an empty 200. */
  | { kind: "probe" };

/** Reads the form that Slack posts. Check its signature first. */
export function parseRequest(body: Uint8Array): SlackRequest {
  const form = Object.fromEntries(new URLSearchParams(new TextDecoder().decode(body)));
  if (form.ssl_check) return { kind: "probe" };
  if (form.payload === undefined) return { kind: "command", command: commandOf(form) };
  try {
    return { kind: "interaction", payload: JSON.parse(form.payload) };
  } catch {
    throw new TastetestError("bad_input", "The payload is not JSON.");
  }
}

export function commandOf(fields: Record<string, string | undefined>): SlashCommand {
  if (!fields.command || !URL.canParse(fields.response_url ?? "")) {
    throw new TastetestError("bad_input", "This is not a slash command: it lacks `command` or `response_url`.");
  }
  return Object.fromEntries(COMMAND_FIELDS.map((name) => [name, fields[name] ?? ""])) as SlashCommand;
}

/** A team may rename the commands, as another app can have taken `/rate` or `/summary`. */
export function isRateCommand({ command }: SlashCommand): boolean {
  return command.endsWith("rate");
}

import { grouped } from "../count.ts";

const QUOTED_LENGTH = 60;

/** The user's text for a message: on one line, and short. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);
}

/** The first few, and how many more there are. */
export function listed(parts: string[], most: number = 8): string {
  const more = parts.length - most;
  return parts.slice(0, most).join(", ") + (more > 0 ? ` and ${grouped(more)} more` : "");
}

/** A flag's value in a form that can be pasted into a shell. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_.:/@+-][\p{L}\p{N}_.:/@+=,#-]*$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

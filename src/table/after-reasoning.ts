const OPENING = /^\s*<(think|thinking|reasoning)>/i;
/** Some chat templates write the opening tag themselves, which leaves the closing one alone on its line. */
const LONE_CLOSING = /^<\/think>[ \t\r]*$/m;

/** An answer less the reasoning that opens it. Undefined where the reasoning never ends. */
export function afterReasoning(text: string): string | undefined {
  const tag = OPENING.exec(text)?.[1];
  if (!tag && (!text.includes("</think>") || text.includes("<think>"))) return text;
  const closing = (tag ? new RegExp(`</${tag}>`, "i") : LONE_CLOSING).exec(text);
  if (closing) return text.slice(closing.index + closing[0].length).trimStart();
  return tag ? undefined : text;
}

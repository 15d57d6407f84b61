import type { KnownBlock, RichTextBlock, RichTextText } from "@slack/types";

export interface SlackMessage {
  /** What a notification shows. */
  text: string;
  blocks: KnownBlock[];
  mrkdwn: false;
  unfurl_links: false;
  unfurl_media: false;
}

/** Slack gives no figure for a whole message, and refuses blocks from about 13,000 characters of JSON. */
const MESSAGE_SIZE = 12_000;
const MOST_BLOCKS = 50;
/** A command's `response_url` takes five posts, and one is kept for a failure. */
const MOST_MESSAGES = 4;
const PREVIEW_LENGTH = 1000;
/** In characters. Even where JSON escapes each one, a piece fits a message. */
const PIECE = /.{1,1500}/gsu;

/** Slack shows rich text as it is: no markup, mention or link is read into it. */
export function plain(text: string, style?: RichTextText["style"]): RichTextText[] {
  return (text.match(PIECE) ?? []).map((piece) => ({ type: "text", text: piece, style }));
}

export const bold = (text: string): RichTextText[] => plain(text, { bold: true });
export const italic = (text: string): RichTextText[] => plain(text, { italic: true });

export function paragraph(elements: RichTextText[]): RichTextBlock {
  return { type: "rich_text", elements: [{ type: "rich_text_section", elements }] };
}

export function messageOf(preview: string, blocks: KnownBlock[]): SlackMessage {
  const text = shorten(preview, PREVIEW_LENGTH)
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;");
  return { text, blocks, mrkdwn: false, unfurl_links: false, unfurl_media: false };
}

/** A few words that only the person who gave the command sees. */
export function privateNote(text: string): SlackMessage & { response_type: "ephemeral" } {
  return { ...messageOf(text, [paragraph(plain(shorten(text, PREVIEW_LENGTH)))]), response_type: "ephemeral" };
}

/** Cuts from the middle, as names often differ only at the end. */
export function shorten(text: string, length: number): string {
  const characters = [...text];
  if (characters.length <= length) return text;
  const kept = (length - 1) >> 1;
  return [...characters.slice(0, kept), "…", ...characters.slice(-kept)].join("");
}

export type Line = RichTextText[];

interface Captions {
  first: string;
  continued: string;
  /** Ends the last message where even that could not take everything. */
  cut: string;
}

/** Lays paragraphs of lines out in as few messages as Slack's limits allow. */
export function paginate(paragraphs: readonly (readonly Line[])[], captions: Captions): SlackMessage[] {
  const pages: RichTextText[][][] = [];
  const overhead = JSON.stringify(paragraph([])).length + 1;
  let room = 0;
  for (const lines of paragraphs) {
    let block: RichTextText[] | undefined;
    for (const line of lines) {
      const fitsWhole = JSON.stringify(line).length < MESSAGE_SIZE / 2;
      for (const [at, run] of (fitsWhole ? [line] : line.map((piece) => [piece])).entries()) {
        const size = JSON.stringify(run).length + 2;
        if (size + overhead > room || (!block && pages.at(-1)!.length === MOST_BLOCKS - 1)) {
          pages.push([]);
          room = MESSAGE_SIZE - JSON.stringify(paragraph(italic(captions.cut))).length;
          block = undefined;
        }
        if (!block) {
          block = [];
          pages.at(-1)!.push(block);
          room -= overhead;
        }
        const lineBreak = at === 0 && block.length > 0 ? "\n" : "";
        block.push(...run.map((piece, index) => (index === 0 ? { ...piece, text: lineBreak + piece.text } : piece)));
        room -= size;
      }
    }
  }
  if (pages.length > MOST_MESSAGES) pages[MOST_MESSAGES - 1]!.push(italic(captions.cut));
  return pages
    .slice(0, MOST_MESSAGES)
    .map((blocks, page) => messageOf(page === 0 ? captions.first : captions.continued, blocks.map(paragraph)));
}

import type { Token } from "markdown-it";
import { createElement, memo, type ReactNode } from "react";
import { CodeBlock } from "./code-block.tsx";
import { Formula } from "./formula.tsx";
import { parseMarkdown } from "./parse-markdown.ts";
import { PlainText } from "./plain-text.tsx";

interface MarkdownProps {
  text: string;
  /** Shows the text as written. */
  raw?: boolean;
  /** Picks the glyphs for Han characters; see `languageOf`. */
  lang?: string;
}

function addressOf(token: Token): string {
  const title = token.attrGet("title");
  return `${token.attrGet("href") ?? token.attrGet("src")}${title ? ` "${title}"` : ""}`;
}

function renderLeaf(token: Token, key: number): ReactNode {
  switch (token.type) {
    case "code_inline":
      return (
        <code key={key} dir="ltr">
          {token.content}
        </code>
      );
    case "fence":
      return <CodeBlock key={key} code={token.content.replace(/\n$/, "")} label={token.info.trim()} />;
    case "code_block":
      // This is mostly the inside of a program with no fence, so the indentation that Markdown took is put back.
      return <CodeBlock key={key} code={token.content.trimEnd().replace(/^(?=.)/gm, "    ")} label="" />;
    case "formula":
    case "display_formula":
      return <Formula key={key} tex={token.content} source={token.markup} display={token.type !== "formula"} />;
    case "image":
      return <span key={key} className="address">{`![${token.content}](${addressOf(token)})`}</span>;
    case "hr":
      return <hr key={key} />;
    default:
      return token.content;
  }
}

function renderParent(token: Token, children: ReactNode[], key: number): ReactNode {
  switch (token.type) {
    case "heading_open":
      // An answer's headings are not the page's, so they stay out of its outline.
      return (
        <p key={key} className={`heading ${token.tag}`}>
          {children}
        </p>
      );
    case "list_item_open":
      // The number is the answer's own: a browser would turn "1. 1. 7." into "1. 2. 3.".
      return (
        <li key={key}>
          <span className="marker">{token.info ? `${token.info}${token.markup} ` : "• "}</span>
          <div>{children}</div>
        </li>
      );
    case "link_open":
      return (
        <span key={key}>
          <u>{children}</u> <span className="address">({addressOf(token)})</span>
        </span>
      );
    case "table_open":
      return (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <div key={key} className="scroller" tabIndex={0}>
          <table>{children}</table>
        </div>
      );
    case "th_open":
    case "td_open": {
      const alignment = String(token.attrGet("style") ?? "").split(":")[1];
      return createElement(token.tag, { key, className: alignment }, children);
    }
    default:
      return createElement(token.tag, { key }, children);
  }
}

function renderTokens(tokens: Token[]): ReactNode[] {
  const parents: { token: Token; siblings: ReactNode[] }[] = [];
  let nodes: ReactNode[] = [];
  tokens.forEach((token, key) => {
    if (token.nesting === 1) {
      parents.push({ token, siblings: nodes });
      nodes = [];
    } else if (token.nesting === -1) {
      const parent = parents.pop()!;
      parent.siblings.push(renderParent(parent.token, nodes, key));
      nodes = parent.siblings;
    } else {
      nodes.push(renderLeaf(token, key));
    }
  });
  return nodes;
}

/** Formats a cell without changing what it says. HTML, links and images are shown as text; nothing runs or loads. */
export const Markdown = memo(function Markdown({ text, raw, lang }: MarkdownProps): ReactNode {
  const tokens = raw ? null : parseMarkdown(text);
  return (
    <div className={raw ? "prose raw" : "prose"} dir="auto" lang={lang}>
      {tokens ? renderTokens(tokens) : <PlainText text={text} />}
    </div>
  );
});

import { type ReactNode, useEffect, useState } from "react";

/** Grammars take quadratic time on odd input, so only what real answers hold is coloured. */
const COLOURED = { characters: 6_000, lineLength: 300 };

function isColourable(code: string): boolean {
  return code.length <= COLOURED.characters && code.split("\n").every((line) => line.length <= COLOURED.lineLength);
}

/** Shows at once, and gains colour when the highlighter has loaded, if `label` names a language. */
export function CodeBlock({ code, label }: { code: string; label: string }): ReactNode {
  const [coloured, setColoured] = useState<{ code: string; html: string }>();

  useEffect(() => {
    if (!label || !isColourable(code)) return;
    import("highlight.js/lib/common").then(
      ({ default: highlighter }) => {
        if (!highlighter.getLanguage(label)) return;
        // A task for each block lets key presses in between them.
        setTimeout(() => setColoured({ code, html: highlighter.highlight(code, { language: label }).value }));
      },
      // With the server away, the code stays plain.
      () => {},
    );
  }, [code, label]);

  return (
    <div className="code" dir="ltr">
      {label && <div className="code-label">{label}</div>}
      <pre>
        {coloured?.code === code ? (
          // biome-ignore lint/security/noDangerouslySetInnerHtml: the highlighter escapes the code
          <code dangerouslySetInnerHTML={{ __html: coloured.html }} />
        ) : (
          <code>{code}</code>
        )}
      </pre>
    </div>
  );
}

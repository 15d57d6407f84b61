import { type ReactNode, useMemo } from "react";
import { encode } from "uqr";
import { CopyLink } from "../../shell/copy-link.tsx";
import { words } from "../words.ts";

function QrCode({ text }: { text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={words.qrCode}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** The link to send to raters, and its QR code. */
export function Invite({ url, children }: { url: string; children?: ReactNode }): ReactNode {
  const thisMachineOnly = /^(127\.|localhost$|\[::1\]$)/.test(new URL(url).hostname);
  return (
    <div className="invite">
      <div>
        <CopyLink key={url} label={words.invite} hint={words.inviteHint} url={url} />
        {thisMachineOnly && (
          <p className="notice">
            <span>
              {words.thisMachineOnly} <code className="command">tastetest serve --host 0.0.0.0</code>
            </span>
          </p>
        )}
        <div className="actions">
          <a className="button small" href={url} target="_blank" rel="noreferrer">
            {words.rateYourself}
          </a>
          {children}
        </div>
      </div>
      <QrCode text={url} />
    </div>
  );
}

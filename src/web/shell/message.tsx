import { type ReactNode, useEffect, useRef } from "react";
import { Icon, type IconName } from "./icon.tsx";
import { shellWords } from "./words.ts";

interface MessageProps {
  icon: IconName;
  title: string;
  text: string;
  children?: ReactNode;
}

/** A whole screen that says one thing. */
export function Message({ icon, title, text, children }: MessageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  // Moving the focus makes a screen reader announce the new screen.
  useEffect(() => heading.current?.focus(), []);
  return (
    <main className="sheet message">
      <span className={`emblem ${icon}`}>
        <Icon name={icon} />
      </span>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <p className="muted">{text}</p>
      {children}
    </main>
  );
}

export function Loading(): ReactNode {
  return (
    <main className="sheet message loading">
      <p className="muted" role="status">
        {shellWords.loading}
      </p>
    </main>
  );
}

export function Offline({ text = shellWords.offlineText }: { text?: string }): ReactNode {
  return <Message icon="offline" title={shellWords.offlineTitle} text={text} />;
}

export function BadLink({ children }: { children?: ReactNode }): ReactNode {
  return (
    <Message icon="ban" title={shellWords.badLinkTitle} text={shellWords.badLinkText}>
      {children}
    </Message>
  );
}

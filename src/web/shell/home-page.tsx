import type { ReactNode } from "react";
import { Frame } from "./frame.tsx";
import { Message } from "./message.tsx";
import { shellWords } from "./words.ts";

export function HomePage(): ReactNode {
  return (
    <Frame>
      <Message icon="link" title={shellWords.homeTitle} text={shellWords.homeText}>
        <p className="hint">{shellWords.homeOwner}</p>
      </Message>
    </Frame>
  );
}

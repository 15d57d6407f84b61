import type { ReactNode } from "react";
import type { RequestError } from "../../shell/request.ts";
import { words } from "../words.ts";
import { ServerMessage, type Situation } from "./server-message.tsx";

interface FailureProps {
  error: RequestError | null;
  /** What it means here that the server refused what it was sent. */
  refusal?: Situation;
}

export function Failure({ error, refusal }: FailureProps): ReactNode {
  if (!error) return null;
  const { code, message } = error;
  const isRefusal = code === "bad_input" || code === "conflict";
  return (
    <p className="failure" role="alert">
      {code ? <ServerMessage situation={(isRefusal && refusal) || code} text={message} /> : words.noReply}
    </p>
  );
}

import { useEffect, useState } from "react";

const PAUSE_MS = 300;

/** A text that is being typed, as it stood at the last pause. */
export function useSettled(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(setSettled, PAUSE_MS, text);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

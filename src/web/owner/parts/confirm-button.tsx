import { type ReactNode, useState } from "react";
import { words } from "../words.ts";
import { Dialog } from "./dialog.tsx";

interface ConfirmButtonProps {
  label: string;
  question: string;
  consequence: string;
  className?: string;
  onConfirm: () => void;
}

/** For what cannot be undone. */
export function ConfirmButton({
  label,
  question,
  consequence,
  className = "button",
  onConfirm,
}: ConfirmButtonProps): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" className={className} onClick={() => setAsking(true)}>
        {label}
      </button>
      {asking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          <p className="muted">{consequence}</p>
          <form method="dialog" className="actions">
            <button type="submit" className="button">
              {words.cancel}
            </button>
            <button type="submit" className="button danger" onClick={onConfirm}>
              {label}
            </button>
          </form>
        </Dialog>
      )}
    </>
  );
}

import type { ReactNode } from "react";
import type { Imported } from "../../../server/owner/upload-schemas.ts";
import { uploadWords as words } from "./words.ts";

/** What storing a table did besides the obvious. */
export function ImportNotes({ imported }: { imported: Imported }): ReactNode {
  const notes = (["changed", "masked", "identical", "incomplete"] as const).filter((note) => imported[note] > 0);
  if (notes.length === 0) return null;
  return (
    <ul className="notices">
      {notes.map((note) => (
        <li key={note}>{words.notes[note](imported[note])}</li>
      ))}
    </ul>
  );
}

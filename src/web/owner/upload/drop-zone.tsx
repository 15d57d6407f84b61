import { type DragEvent, type ReactNode, useState } from "react";
import { UserText } from "../../../ui/text/user-text.tsx";
import { Icon } from "../../shell/icon.tsx";
import { uploadWords as words } from "./words.ts";

/** Takes files by drop, click or keyboard. Once it has some, it shrinks to a line that names them. */
export function DropZone({ files, onChoose }: { files: File[]; onChoose: (files: File[]) => void }): ReactNode {
  const [over, setOver] = useState(false);

  function take(list: FileList | null): void {
    if (list?.length) onChoose([...list]);
  }

  function drag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === "dragover");
    if (event.type === "drop") take(event.dataTransfer.files);
  }

  return (
    <label
      className="drop-zone"
      data-over={over}
      data-filled={files.length > 0}
      onDragOver={drag}
      onDragLeave={drag}
      onDrop={drag}
    >
      <input
        type="file"
        multiple
        className="visually-hidden"
        onChange={({ target }) => {
          take(target.files);
          // So that the same file, once mended, can be chosen again.
          target.value = "";
        }}
      />
      <span className="emblem">
        <Icon name="upload" />
      </span>
      <strong>{files.length > 0 ? <UserText>{files.map(({ name }) => name).join(", ")}</UserText> : words.drop}</strong>
      <span className="hint">{files.length > 0 ? words.chooseAnother : words.formats}</span>
    </label>
  );
}

import type { ReactNode } from "react";
import { Modal } from "../../../ui/controls/modal.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

export function Dialog({ title, onClose, children }: DialogProps): ReactNode {
  return (
    <Modal label={title} className="prompt-dialog" onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </Modal>
  );
}

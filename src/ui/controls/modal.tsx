import { type MouseEvent, type ReactNode, useEffect, useRef } from "react";

interface ModalProps {
  label: string;
  className: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. Escape, a click outside and `closeModal` each call `onClose`. */
export function Modal({ label, className, onClose, children }: ModalProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current!.showModal(), []);
  return (
    <dialog ref={dialog} className={`modal ${className}`} aria-label={label} closedby="any" onClose={onClose}>
      {children}
    </dialog>
  );
}

/** For a button inside. Unlike just calling `onClose`, it has the browser put the focus back where it was. */
export function closeModal({ currentTarget }: MouseEvent): void {
  currentTarget.closest("dialog")!.close();
}

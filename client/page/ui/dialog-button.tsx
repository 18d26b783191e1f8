import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';

interface DialogButtonProps {
  label: ComponentChildren;
  class?: string;
  disabled?: boolean;
  /** Draws the dialog, given the function that closes it. */
  children(close: () => void): VNode;
}

export function DialogButton({ label, children, ...button }: DialogButtonProps): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)} {...button}>
        {label}
      </button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

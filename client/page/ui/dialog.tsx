import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { OfflineBanner, Toasts } from './toasts.js';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener?.focus());
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <h2 id={titleId}>{title}</h2>
      {children}
      <button type="button" class="quiet close" aria-label={words.controls.close} onClick={onClose}>
        ×
      </button>
      {/* A modal covers the page's own, and hides them from screen readers. */}
      <OfflineBanner />
      <Toasts />
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  yes: string;
  no?: string;
  onConfirm(): void;
}

export function Confirm({
  yes,
  no = words.controls.cancel,
  onConfirm,
  children,
  ...dialog
}: ConfirmProps): VNode {
  const confirm = (): void => {
    onConfirm();
    dialog.onClose();
  };
  return (
    <Dialog {...dialog}>
      <p>{children}</p>
      <div class="buttons">
        <button type="button" onClick={dialog.onClose}>
          {no}
        </button>
        <button type="button" class="primary" onClick={confirm}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}

interface DialogButtonProps {
  label: ComponentChildren;
  class?: string;
  'aria-label'?: string;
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

/** A button that asks before it acts. `children` say what the act costs. */
export function ConfirmButton(
  props: Omit<DialogButtonProps, 'children'> & Omit<ConfirmProps, 'onClose'>,
): VNode {
  const { title, yes, no, onConfirm, children, ...button } = props;
  const question = { title, yes, no, onConfirm, children };
  return <DialogButton {...button}>{(close) => <Confirm {...question} onClose={close} />}</DialogButton>;
}

import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { OfflineBanner } from './offline-banner.js';
import { Toasts } from './toasts.js';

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
      <button type="button" class="quiet close" aria-label="Close" onClick={onClose}>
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

export function Confirm({ yes, no = 'Cancel', onConfirm, children, ...dialog }: ConfirmProps): VNode {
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

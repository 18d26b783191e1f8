import type { ComponentChildren, VNode } from 'preact';
import { ownName, setOwnName } from '../connection.js';
import { Dialog } from './dialog.js';
import { DialogButton } from './dialog-button.js';
import { useRedraw } from './hooks.js';
import { NameForm } from './name-form.js';

interface TopBarProps {
  title?: string;
  /** The name that a room knows this person by, if it isn't simply the browser's. */
  name?: string;
  /** Whether the room takes the new name. */
  onRename?(name: string): Promise<boolean>;
  children?: ComponentChildren;
}

export function TopBar({ title, name = ownName(), onRename, children }: TopBarProps): VNode {
  const redraw = useRedraw();
  const label = (
    <>
      <span class="unseen">Change your name: </span>
      <bdi>{name}</bdi>
    </>
  );
  return (
    <header class="top-bar">
      <a class="brand" href="./" aria-label="duelhall home">
        <img src="assets/icon.svg" alt="" width="28" height="28" />
        <span>duelhall</span>
      </a>
      {title && <h1>{title}</h1>}
      <nav aria-label="Page">
        {children}
        <DialogButton class="quiet own-name" label={label}>
          {(close) => (
            <Dialog title="Your name" onClose={close}>
              <NameForm
                name={name}
                onSave={async (next) => {
                  close();
                  if ((await onRename?.(next)) !== false) setOwnName(next);
                  redraw();
                }}
              />
            </Dialog>
          )}
        </DialogButton>
      </nav>
    </header>
  );
}

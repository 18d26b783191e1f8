import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { APP_USER, ownName, ownToken, setOwnName } from '../connection.js';
import { Dialog, DialogButton } from './dialog.js';
import { useRedraw } from './hooks.js';
import { lazy } from './lazy.js';
import { NameForm, unseen, withSlots } from './text.js';

const LanguageDialog = lazy(async () => (await import('./language-dialog.js')).LanguageDialog);

export function LanguageButton(): VNode {
  return (
    <DialogButton class="quiet language" label={unseen(words.topBar.language)}>
      {(close) => <LanguageDialog onClose={close} />}
    </DialogButton>
  );
}

interface TopBarProps {
  title?: string;
  /** The name that a room knows this person by, if it isn't simply the browser's. */
  name?: string;
  /** The room would refuse any other. */
  isNameFixed?: boolean;
  /** Whether the room takes the new name. */
  onRename?(name: string): Promise<boolean>;
  children?: ComponentChildren;
}

export function TopBar({ title, name = ownName(), isNameFixed, onRename, children }: TopBarProps): VNode {
  const redraw = useRedraw();
  // The cookie may bring the name back.
  useLayoutEffect(() => void (typeof ownToken !== 'string' && ownToken.then(redraw)), []);
  const label = withSlots(words.topBar.changeName, { name: <bdi>{name}</bdi> }, unseen);
  return (
    <header class="top-bar">
      <a class="brand" href="./" aria-label={words.topBar.home}>
        <img src="assets/icon.svg" alt="" width="28" height="28" />
        <span>{words.topBar.brand}</span>
      </a>
      {title && <h1>{title}</h1>}
      <nav aria-label={words.topBar.nav}>
        {children}
        {isNameFixed || (APP_USER && !onRename) ? (
          <span class="own-name">
            <bdi>{name}</bdi>
          </span>
        ) : (
          <DialogButton class="quiet own-name" label={label}>
            {(close) => (
              <Dialog title={words.topBar.yourName} onClose={close}>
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
        )}
      </nav>
      <LanguageButton />
      <a class="me-link" href="me" title={words.topBar.yourPage}>
        {unseen(words.topBar.yourPage)}
      </a>
    </header>
  );
}

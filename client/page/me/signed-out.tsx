import type { VNode } from 'preact';
import { meWords } from '../../../shared/words/en/me.js';
import { Dialog } from '../ui/dialog.js';
import { useRemembered } from '../ui/hooks.js';
import { secretInAddress } from './recovery-link.js';

const words = meWords.devices;

/** Says why the rooms and the record are gone, unless a recovery link is about to bring them back. */
export function SignedOutNotice(): VNode | null {
  const [isUnread, setUnread] = useRemembered('signed-out', false);
  if (!isUnread || secretInAddress()) return null;
  return (
    <Dialog title={words.signedOut} onClose={() => setUnread(false)}>
      <p>{words.wayOn}</p>
      <div class="buttons">
        <button type="button" class="primary" onClick={() => setUnread(false)}>
          {words.goOn}
        </button>
      </div>
    </Dialog>
  );
}

import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { PASS_LIFETIME_MS } from '../../../shared/room/passes.js';
import { isMemberOf } from '../../../shared/room/state.js';
import type { LiveRoom } from '../../live-room.js';
import { newSecret } from '../../secrets.js';
import { sharedRoomLink, takeFromFragment } from '../links.js';
import { CopyField } from '../ui/copy-field.js';
import { Confirm, Dialog } from '../ui/dialog.js';
import { QrCode } from '../ui/qr-code.js';
import { reporting, toast } from '../ui/toasts.js';

/** The secret rides in the fragment, which reaches no server log. It leaves the address bar at once. */
const openedWith = takeFromFragment('pass');

/** Asks first, so that a link scanner that runs the page can't use up the pass. */
export function PassPrompt({ room }: { room: LiveRoom }): VNode | null {
  const [secret, setSecret] = useState(openedWith);
  useLayoutEffect(() => addEventListener('hashchange', () => setSecret(takeFromFragment('pass'))), []);
  useLayoutEffect(
    () =>
      room.on('event', (event) => {
        if (event.type === 'pass_redeemed' && event.from === room.you)
          toast('You have moved to another device. This one only watches.');
      }),
    [room],
  );
  if (!secret) return null;
  const redeem = async (): Promise<void> => {
    if (await reporting(room.send({ type: 'redeem_pass', secret }))) toast('You are now on this device.');
  };
  return (
    <Confirm
      title="Carry on here?"
      yes="Carry on here"
      no="Just watch"
      onConfirm={redeem}
      onClose={() => setSecret(null)}
    >
      This private link moves your seat or your hosting to this device. The other one goes on watching.
    </Confirm>
  );
}

export function PassDialog({ room, onClose }: { room: LiveRoom; onClose(): void }): VNode {
  const [link, setLink] = useState('');
  useEffect(() => {
    const secret = newSecret();
    void reporting(room.send({ type: 'issue_pass', secret })).then(
      (isIssued) => isIssued && setLink(`${sharedRoomLink(room.code)}#pass=${secret}`),
    );
  }, [room]);
  const hasMoved = !isMemberOf(room.state, room.you);
  useEffect(() => void (hasMoved && onClose()));
  return (
    <Dialog title="Move to another device" onClose={onClose}>
      <p>
        <strong>Keep this link to yourself.</strong> Whoever opens it takes your place in this room. It works
        once, within {PASS_LIFETIME_MS / 60_000} minutes.
      </p>
      {link && <QrCode text={link} />}
      {link && <CopyField label="Private link" value={link} />}
    </Dialog>
  );
}

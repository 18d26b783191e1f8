import type { VNode } from 'preact';
import { type Doored, isWaiting } from '../../../shared/room/door.js';
import type { PersonId } from '../../../shared/room/people.js';
import { frameWords as words } from '../../../shared/words/en/frame.js';
import { DialogButton } from '../ui/dialog.js';
import { lazy } from '../ui/lazy.js';
import type { DoorProps } from './door.js';

// Each fetches door.tsx only when it has something to show.

type Props = Omit<DoorProps, 'door'> & { play: Doored };

const NamingDialog = lazy(async () => (await import('./door.js')).NamingDialog);
const HeldPeople = lazy(async () => (await import('./door.js')).HeldPeople);
const DoorNotice = lazy(async () => (await import('./door.js')).DoorNotice);

export function NamingButton({ play: { door }, ...props }: Props): VNode {
  return (
    <DialogButton class="small" label={words.door.settings}>
      {(close) => <NamingDialog {...props} door={door} onClose={close} />}
    </DialogButton>
  );
}

export function DoorCard({ play: { door }, ...props }: Props & { removed: PersonId[] }): VNode | null {
  return door.waiting.length + props.removed.length > 0 ? <HeldPeople {...props} door={door} /> : null;
}

/** What has become of this person's try at entering. */
export function OwnKnock({ room: { you }, play }: Props): VNode | null {
  const waits = isWaiting(play, you);
  return waits || play.door.turnedAway.includes(you ?? '') ? <DoorNotice isWaiting={waits} /> : null;
}

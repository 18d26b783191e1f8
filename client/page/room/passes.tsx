import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PASS_HEADER, PASS_LIFETIME_MS } from '../../../shared/room/passes.js';
import type { PersonId } from '../../../shared/room/people.js';
import { doorWords, passWords as words } from '../../../shared/words/en/door.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { newSecret } from '../../link.js';
import type { LiveRoom } from '../../live-room.js';
import { fetchPatiently } from '../fetching.js';
import { sharedRoomLink } from '../links.js';
import { recall, remember } from '../storage.js';
import { Confirm, Dialog, DialogButton } from '../ui/dialog.js';
import { CopyField } from '../ui/fields.js';
import { QrCode } from '../ui/qr-code.js';
import { nameOf } from '../ui/text.js';
import { reporting, toast } from '../ui/toasts.js';

interface PassProps {
  room: LiveRoom;
  onClose(): void;
}

/** Empty if the server didn't say. */
interface Standing {
  valid?: boolean;
  name?: string;
  /** Whose place it is, if the host is giving it back. */
  givenFor?: PersonId;
}

/** Asks without using the pass up. */
function lookUp({ code }: LiveRoom, secret: string): Promise<Standing> {
  return fetchPatiently(`api/rooms/${code}/pass`, { headers: { [PASS_HEADER]: encodeURIComponent(secret) } })
    .then((response) => response.json())
    .catch(() => ({}));
}

/** Asks first, so that a link scanner that runs the page can't use up the pass. */
export function PassQuestion({ room, secret, onClose }: PassProps & { secret: string }): VNode | null {
  const [standing, setStanding] = useState<Standing>();
  useLayoutEffect(() => void lookUp(room, secret).then(setStanding), [room, secret]);
  if (!standing) return null;
  const { you, isMember } = room;
  const replacesEntry = isMember && standing.givenFor && standing.givenFor !== you && you !== room.state.host;
  if (isMember && !replacesEntry && standing.valid !== false)
    return (
      <Dialog title={words.hereAlready} onClose={onClose}>
        <p>{words.forAnother}</p>
      </Dialog>
    );
  if (standing.valid === false)
    return (
      <Dialog title={words.spentTitle} onClose={onClose}>
        <p>{isMember ? words.spentHere : words.spent}</p>
      </Dialog>
    );
  const redeem = async (): Promise<void> => {
    if (await reporting(room.send({ type: 'redeem_pass', secret }))) toast(words.arrived);
  };
  return (
    <Confirm
      title={standing.name ? words.askAs({ name: standing.name }) : words.ask}
      yes={words.yes}
      no={replacesEntry ? undefined : words.no}
      onConfirm={redeem}
      onClose={onClose}
    >
      {replacesEntry ? words.replacing({ name: nameOf(room.names, you ?? '') }) : words.moving}
    </Confirm>
  );
}

/** Shows the same link again for as long as it is good, since a new one would cancel it. */
function PassLink({ room, person }: { room: LiveRoom; person?: PersonId }): VNode | null {
  const [link, setLink] = useState('');
  const key = `pass:${room.code}${person ?? ''}`;
  async function issue(secret: string): Promise<void> {
    setLink('');
    if (!(await reporting(room.send({ type: 'issue_pass', secret, person })))) return;
    remember(key, secret);
    setLink(`${sharedRoomLink(room.code)}#pass=${secret}`);
  }
  async function renew(): Promise<void> {
    const earlier = recall(key, '');
    const isGood = earlier !== '' && (await lookUp(room, earlier)).valid;
    if (isGood === undefined) toast(frameWords.trouble.unreachable);
    else await issue(isGood ? earlier : newSecret());
  }
  useLayoutEffect(() => void renew(), []);
  return link ? (
    <>
      <QrCode text={link} />
      <CopyField label={words.link} value={link} />
      <button type="button" class="small" data-once onClick={() => issue(newSecret())}>
        {words.renew}
      </button>
    </>
  ) : null;
}

const minutes = PASS_LIFETIME_MS / 60_000;

export function PassDialog({ room, onClose }: PassProps): VNode {
  const hasMoved = !room.isMember;
  useEffect(() => void (hasMoved && onClose()));
  return (
    <Dialog title={frameWords.settings.move} onClose={onClose}>
      <p>
        <strong>{words.keepIt}</strong> {words.lasts({ minutes })}
      </p>
      <PassLink room={room} />
    </Dialog>
  );
}

type PlaceProps = { room: LiveRoom; person: PersonId; name: string };

function GiveBackDialog({ room, onClose, ...props }: PlaceProps & PassProps): VNode {
  // As they were at the opening: the pass moves both.
  const { person, name } = useRef(props).current;
  useLayoutEffect(
    () =>
      room.on('event', (event) => {
        if (event.type !== 'pass_redeemed' || event.from !== person) return;
        toast(doorWords.givenBack({ name }));
        onClose();
      }),
    [],
  );
  return (
    <Dialog title={doorWords.giveBackTitle({ name })} onClose={onClose}>
      <p>{doorWords.givingBack({ name, minutes })}</p>
      <PassLink room={room} person={person} />
    </Dialog>
  );
}

/** The host's pass for an entrant who has lost their device or its storage. */
export function GiveBackButton(props: PlaceProps): VNode {
  return (
    <DialogButton label={doorWords.giveBack} disabled={!props.room.isLive}>
      {(close) => <GiveBackDialog {...props} onClose={close} />}
    </DialogButton>
  );
}

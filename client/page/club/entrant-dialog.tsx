import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { distinctNames } from '../../../shared/games/club/namesakes.js';
import { type Entrant, rankedEntrants } from '../../../shared/games/club/room/state.js';
import type { Command } from '../../../shared/protocol/requests.js';
import { nameOf } from '../../../shared/room/people.js';
import { counted } from '../../../shared/text/words.js';
import type { ViewProps } from '../room/view.js';
import { Confirm, Dialog } from '../ui/dialog.js';
import { NameForm } from '../ui/name-form.js';

type Props = ViewProps<'club'> & { entrant: Entrant; onClose(): void };

function costsOfRemoving({ room, play, entrant }: Props): string[] {
  const score = rankedEntrants(play).find(({ number }) => number === entrant.number);
  const points = score?.points ?? 0;
  const isFirst = score?.rank === 1 && points > 0;
  return [
    entrant.person === room.you
      ? 'You stay the host, and can enter again.'
      : 'Their name is erased, in earlier tournaments too, and they stay out until you close entry and open it again.',
    points > 0 &&
      `The standings lose this entrant's ${counted(points, 'point')} for good, though the house keeps its total.`,
    isFirst &&
      (play.stage === 'finale'
        ? 'This changes the champion that has been announced.'
        : 'This changes who leads the cup.'),
    play.stage === 'deployment' &&
      play.lineup.includes(entrant.number) &&
      'The squad that is being deployed is withdrawn.',
  ].filter((cost) => cost !== false);
}

/** What the host can do about one entrant. What can't be undone asks first. */
export function EntrantDialog(props: Props): VNode {
  const { room, play, send, entrant, onClose } = props;
  const { person, number } = entrant;
  const [asking, setAsking] = useState<'remove' | 'hand_over' | null>(null);
  const shown = nameOf(distinctNames(play.entrants, room.names), person);
  const isAway = person in room.presence.away;
  const act = (command: Command<'club'>): void => {
    void send(command);
    onClose();
  };
  if (asking === 'remove')
    return (
      <Confirm
        key={asking}
        title={`Remove ${shown}?`}
        yes="Yes, remove"
        onConfirm={() => send({ type: 'remove_entrant', entrant: number })}
        onClose={onClose}
      >
        {costsOfRemoving(props).join(' ')}
      </Confirm>
    );
  if (asking === 'hand_over' && !isAway)
    return (
      <Confirm
        key={asking}
        title={`Make ${shown} the host?`}
        yes="Yes, hand over"
        onConfirm={() => send({ type: 'make_host', person })}
        onClose={onClose}
      >
        You can then no longer steer the night or delete the room, and only they can hand hosting back.
        {!play.entrants.some((each) => each.person === room.you) &&
          ' For that, you would have to enter first.'}
      </Confirm>
    );
  return (
    <Dialog title={shown} onClose={onClose}>
      <NameForm
        name={nameOf(room.names, person)}
        onSave={(name) => act({ type: 'rename_entrant', entrant: number, name })}
      />
      <small>A name that you give sticks, in earlier tournaments too.</small>
      <div class="buttons fill">
        {person !== room.you && (
          <button type="button" disabled={isAway || !room.isLive} onClick={() => setAsking('hand_over')}>
            Hand over hosting
          </button>
        )}
        <button type="button" disabled={!room.isLive} onClick={() => setAsking('remove')}>
          Remove from the club
        </button>
      </div>
      {isAway && <small>They are away, so they can't take over as host just now.</small>}
    </Dialog>
  );
}

import type { LiveRoom } from 'duelhall/client';
import type { Command } from 'duelhall/kit';
import { distinctNames, nameWords } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { Confirm, Dialog, GiveBackButton, NameForm, nameOf } from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { awaitedIn, type Entrant, expectedRevealAt, rankedEntrants } from '../room/state.js';
import { clubWords as words } from '../words/en/club.js';

type Props = ViewProps<'club'> & { entrant: Entrant; onClose(): void };

function isLastAwaited({ room, play, entrant }: Props): boolean {
  const others = (numbers: number[]): number[] => numbers.filter((number) => number !== entrant.number);
  const after = { ...play, lineup: others(play.lineup), ready: others(play.ready) };
  const revealAt = expectedRevealAt(after, room.presence.away);
  return revealAt !== null && (awaitedIn(after).length === 0 || revealAt <= room.now());
}

function costsOfRemoving(props: Props): string[] {
  const { room, play, entrant } = props;
  const score = rankedEntrants(play).find(({ number }) => number === entrant.number);
  const points = score?.points ?? 0;
  const isFirst = score?.rank === 1 && points > 0;
  const isOwn = entrant.person === room.you;
  return [
    isOwn ? words.entrant.staysHost : words.entrant.isHidden,
    isOwn && points > 0 && words.entrant.losesPoints({ count: points }),
    isFirst && (play.stage === 'finale' ? words.entrant.changesChampion : words.entrant.changesLeader),
    play.stage === 'deployment' && play.lineup.includes(entrant.number) && words.entrant.withdrawsSquad,
    isLastAwaited(props) && words.entrant.reveals,
  ].filter((cost) => cost !== false);
}

/** What the host can do about one entrant. What can't be undone asks first. */
export function EntrantDialog(props: Props): VNode {
  const { room, play, send, entrant, onClose } = props;
  const { person, number } = entrant;
  const [asking, setAsking] = useState<'remove' | 'hand_over' | null>(null);
  const shown = nameOf(distinctNames(play.entrants, room.names, nameWords.nameless), person);
  const isAway = person in room.presence.away;
  const act = (command: Command<'club'>): void => {
    void send(command);
    onClose();
  };
  if (asking === 'remove')
    return (
      <Confirm
        key={asking}
        title={words.entrant.removeTitle({ name: shown })}
        yes={words.entrant.removeYes}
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
        title={words.entrant.handOverTitle({ name: shown })}
        yes={words.entrant.handOverYes}
        onConfirm={() => send({ type: 'make_host', person })}
        onClose={onClose}
      >
        {words.entrant.handOverCost({ hasEntered: play.entrants.some((each) => each.person === room.you) })}
      </Confirm>
    );
  return (
    <Dialog title={shown} onClose={onClose}>
      <NameForm
        name={nameOf(room.names, person)}
        onSave={(name) => act({ type: 'rename_entrant', entrant: number, name })}
      />
      <small>{words.entrant.nameSticks}</small>
      <div class="buttons fill">
        {person !== room.you && <GiveBackButton room={room as LiveRoom} person={person} name={shown} />}
        {person !== room.you && (
          <button type="button" disabled={isAway || !room.isLive} onClick={() => setAsking('hand_over')}>
            {words.entrant.handOver}
          </button>
        )}
        <button type="button" disabled={!room.isLive} onClick={() => setAsking('remove')}>
          {words.entrant.remove}
        </button>
      </div>
      {isAway && <small>{words.entrant.isAway}</small>}
    </Dialog>
  );
}

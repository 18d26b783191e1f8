import { Dialog, useBusy, type ViewProps } from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { bySeed, hasLeft } from '../room/state.js';
import { organiserWords as words } from '../words/en/organiser.js';
import { tournamentWords } from '../words/en/tournament.js';
import { EntrantName } from './wording.js';

/** The host taps the names, best first. The buttons keep their places, so that a tap finds what it aimed at. */
export function SeedingDialog({
  room,
  play,
  send,
  onClose,
}: ViewProps<'tournament'> & { onClose(): void }): VNode {
  const [tapped, setTapped] = useState(play.seeds ?? []);
  const [isBusy, run] = useBusy();
  const present = bySeed(play).flatMap((entrant) => (hasLeft(entrant) ? [] : entrant.number));
  const order = tapped.filter((number) => present.includes(number));
  const toggle = (number: number): void =>
    setTapped(order.includes(number) ? order.filter((each) => each !== number) : [...order, number]);
  const save = async (): Promise<void> => {
    if (await send({ type: 'seed', order })) onClose();
  };
  return (
    <Dialog title={tournamentWords.host.seed} onClose={onClose}>
      <p>{words.seeding}</p>
      <div class="seeding">
        {present.map((number) => (
          <button
            key={number}
            type="button"
            aria-pressed={order.includes(number)}
            onClick={() => toggle(number)}
          >
            <b>{order.indexOf(number) + 1 || ''}</b> <EntrantName room={room} entrant={number} />
          </button>
        ))}
      </div>
      <button type="button" class="primary large" disabled={isBusy} onClick={() => run(save)}>
        {words.saveSeeds}
      </button>
    </Dialog>
  );
}

import { cleanName } from 'duelhall/game';
import { paperWords } from 'duelhall/kit';
import { Dialog, Form, useBusy, type ViewProps } from 'duelhall/view';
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
  // A member signs in as a new person each time, and so has no rating of their own.
  const fill = async (): Promise<void> => {
    if (await send({ type: 'seed_by', by: play.season ? 'season' : 'rating' }))
      setTapped(room.state.play.seeds ?? []);
  };
  return (
    <Dialog title={tournamentWords.host.seed} onClose={onClose}>
      <p>{words.seeding}</p>
      <button type="button" disabled={isBusy} onClick={() => run(fill)}>
        {play.season ? words.bySeason : words.byRating}
      </button>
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

interface TeamsProps {
  /** Each person's team. */
  present: (string | null)[];
  send(command: { type: 'deal_teams'; teams: string[] }): Promise<boolean>;
  onClose(): void;
}

export function TeamsDialog({ present, send, onClose }: TeamsProps): VNode {
  const [typed, setTyped] = useState([...new Set(present.filter(Boolean))].join(', '));
  const [isBusy, run] = useBusy();
  const onSubmit = (): void => {
    const teams = typed.split(/[,;]/).map(cleanName).filter(Boolean);
    run(async () => (await send({ type: 'deal_teams', teams })) && onClose());
  };
  return (
    <Dialog title={paperWords.teams} onClose={onClose}>
      <Form class="setup" onSubmit={onSubmit}>
        <label class="plan-field">
          <span>{words.teamNames}</span>
          <input value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <p>{words.dealing}</p>
        <button type="submit" class="primary large" disabled={isBusy}>
          {words.deal}
        </button>
      </Form>
    </Dialog>
  );
}

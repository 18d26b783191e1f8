import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { GameCard } from '../../../shared/protocol/messages.js';
import type { CreateRequest } from '../../../shared/protocol/requests.js';
import { bySide } from '../../../shared/table/state.js';
import { homeWords as words } from '../../../shared/words/en/home.js';
import { pairingWords } from '../../../shared/words/en/pairing.js';
import { tableWords } from '../../../shared/words/en/table.js';
import { PlaySomeone } from '../pairing/play-someone.js';
import { startSeek } from '../pairing/seek-bar.js';
import { pages } from '../room/mount.js';
import { HOME_PARTS } from '../room/view.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { useRemembered } from '../ui/hooks.js';
import { OpenRoomButton } from './new-room.js';
import {
  ClockChoice,
  type Opponent,
  OpponentChoice,
  OptionFields,
  SetupDialog,
  timeControlOf,
} from './setup.js';

interface HomeCardProps {
  game: string;
  picture: ComponentChildren;
  description: string;
  /** Its buttons. Other games may add theirs. */
  children?: ComponentChildren;
}

export function HomeCard({ game, picture, description, children }: HomeCardProps): VNode {
  return (
    <section class="card">
      {picture}
      <h2>{pages(game).title}</h2>
      <p>{description}</p>
      <div class="buttons fill">
        {children}
        {[...HOME_PARTS].map(
          ([name, { CardButton }]) => CardButton && <CardButton key={name} game={game} pages={pages} />,
        )}
      </div>
    </section>
  );
}

function GameSetup({ card, onClose }: { card: GameCard; onClose(): void }): VNode {
  const { name: game, title, hasClock } = card;
  const [choices, setChoices] = useRemembered(`setup:${game}`, {
    opponent: 'human' as Opponent,
    clock: 'None',
  });
  const [options, setOptions] = useState<object>();
  const levels = bySide(card.levels, (level) => tableWords.actions.levels[level]);
  const hasComputer = card.levels.length > 0 && !('opponent' in card.options);
  // A remembered level may be gone from the game by now.
  const opponent = choices.opponent in levels ? choices.opponent : 'human';
  const request = {
    ...options,
    game,
    ...(hasComputer && { opponent }),
    ...(hasClock && { clock: timeControlOf(choices.clock) }),
  };
  return (
    <SetupDialog title={words.cards.play({ title })} request={request as never} onClose={onClose}>
      {hasComputer && (
        <OpponentChoice
          levels={levels}
          value={opponent}
          onChange={(next) => setChoices({ ...choices, opponent: next })}
        />
      )}
      <OptionFields card={card} onChange={setOptions} />
      {hasClock && (
        <ClockChoice value={choices.clock} onChange={(clock) => setChoices({ ...choices, clock })} />
      )}
    </SetupDialog>
  );
}

/** The card of a game that brings a `view`. With nothing to choose, a button acts at once. */
export function AnyGameCard({ card }: { card: GameCard }): VNode {
  const { name: game, title, description, levels, hasClock, options, canPair } = card;
  const [play, seek] = [words.cards.play({ title }), pairingWords.seek.title];
  const picture = (
    <div class="picture initial" aria-hidden="true">
      {[...title][0]}
    </div>
  );
  return (
    <HomeCard game={game} picture={picture} description={description}>
      {hasClock || levels.length > 0 || Object.keys(options).length > 0 ? (
        <DialogButton class="primary large" label={play}>
          {(close) => <GameSetup card={card} onClose={close} />}
        </DialogButton>
      ) : (
        <OpenRoomButton class="primary large" request={{ game } as CreateRequest}>
          {play}
        </OpenRoomButton>
      )}
      {canPair && hasClock && (
        <DialogButton class="large" label={seek}>
          {(close) => (
            <Dialog title={title} onClose={close}>
              <PlaySomeone game={game} title={title} onSeek={close} />
            </Dialog>
          )}
        </DialogButton>
      )}
      {canPair && !hasClock && (
        <button type="button" class="large" data-once onClick={() => startSeek({ game, title, clock: null })}>
          {seek}
        </button>
      )}
    </HomeCard>
  );
}

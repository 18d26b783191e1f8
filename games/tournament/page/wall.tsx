import type { LiveRoom } from 'duelhall/client';
import { withHalves } from 'duelhall/kit';
import type { ViewProps } from 'duelhall/view';
import { GameView, useTicking } from 'duelhall/view';
import type { VNode } from 'preact';
import type { Match } from '../room/state.js';
import { isUpset, stakeOf } from '../standings.js';
import { stakeWords } from '../words/en/stakes.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { boardGames, entrantName, noteOn, RoomLink, verdictOn } from './wording.js';

type Props = ViewProps<'tournament'>;

function describeStake({ room, play }: Pick<Props, 'room' | 'play'>, match: Match): string {
  const stake = stakeOf(play, match);
  if (stake === null || typeof stake === 'string') return stake ? stakeWords[stake] : '';
  const [name, gap] = [entrantName(room, stake.entrant), withHalves(stake.gap)];
  if (stake.entrant === null) return stake.gap === 0 ? stakeWords.bothLead : stakeWords.bothBehind({ gap });
  return stake.gap === 0 ? stakeWords.leads({ name }) : stakeWords.behind({ name, gap });
}

/** One game as it stands, in its own game's picture, with its result over it once there is one. */
export function WallBoard({
  room,
  play,
  match,
  isLarge,
}: Props & { match: Match; isLarge?: boolean }): VNode {
  const { game } = play.each;
  const board = room.boards[match.room ?? ''];
  const names = [match.red, match.blue].map((entrant) => (
    <bdi key={entrant}>{entrantName(room, entrant)}</bdi>
  ));
  return (
    <div class={match.result ? 'wall-board ended' : 'wall-board'}>
      {board && (
        <GameView
          place="wall"
          room={room as LiveRoom}
          gameName={game}
          play={board.view}
          labels={names}
          isLarge={isLarge}
        />
      )}
      {match.result && (
        <strong>
          <bdi>{verdictOn(room, match)}</bdi>{' '}
          <small>{isUpset(play, match) ? <mark>{stakeWords.upset}</mark> : noteOn(match)}</small>
        </strong>
      )}
      <small class="stake">{!match.result && describeStake({ room, play }, match)}</small>
    </div>
  );
}

/** Every board of the round, the top one first. They keep their places, so that a tap finds what it aimed at. */
export function Wall(props: Props): VNode {
  const { play } = props;
  useTicking(play.stage === 'round' ? 500 : null);
  return (
    <ol class="wall" aria-label={words.games.wall}>
      {boardGames(play).map(
        (match) =>
          match.room && (
            <li key={match.room}>
              <RoomLink code={match.room}>
                <WallBoard {...props} match={match} />
              </RoomLink>
            </li>
          ),
      )}
    </ol>
  );
}

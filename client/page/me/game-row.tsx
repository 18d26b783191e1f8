import type { ComponentChildren, VNode } from 'preact';
import type { GameInPlay, PastGame } from '../../../shared/protocol/people.js';
import { frameWords, nameWords } from '../../../shared/words/en/frame.js';
import { homeWords } from '../../../shared/words/en/home.js';
import { meWords } from '../../../shared/words/en/me.js';
import { roomPath } from '../links.js';
import { pages } from '../room/mount.js';
import { cardOf, HOME_PARTS, type RecordFacts } from '../room/view.js';
import { withSlots } from '../ui/text.js';

const words = meWords.games;

type OwnGame = GameInPlay | PastGame;

/** A game with `seats` has its table's facts, unless it has put others in their place. */
function factsOf({ game, facts }: OwnGame): RecordFacts {
  const level = cardOf(game)?.levels.find((each) => each === facts.level);
  const clock = cardOf(game) && typeof facts.clock === 'string' ? facts.clock : undefined;
  return HOME_PARTS.get(game)?.describeRecord?.(facts as never) ?? { level, clock };
}

/** The games that wait for this person come first. */
export function byUrgency(games: GameInPlay[]): GameInPlay[] {
  return games.toSorted((a, b) => Number(b.isYourTurn) - Number(a.isYourTurn));
}

function headingOf(game: OwnGame): ComponentChildren {
  const { level } = factsOf(game);
  if (game.opponent)
    return withSlots(words.against, { name: <bdi>{game.opponent.name ?? nameWords.guest}</bdi> });
  return level && game.isPlayer ? words.againstComputer({ level }) : null;
}

function standingOf(game: OwnGame): { tone: string; standing: string } {
  if ('status' in game) {
    if (game.isYourTurn) return { tone: 'calling', standing: frameWords.calls.yourTurn };
    const isTheirs = game.status === 'playing' && game.opponent;
    return { tone: '', standing: isTheirs ? words.theirTurn : homeWords.rooms.statuses[game.status] };
  }
  if (game.result) return { tone: game.result, standing: words.results[game.result] };
  if (!game.calledOff) return { tone: '', standing: words.seeResults };
  return { tone: '', standing: game.parent && game.reason === 'no_show' ? words.forfeit : words.calledOff };
}

interface RowProps {
  game: OwnGame;
  /** Leads to this very game, and not to its room's latest. */
  isReplay?: boolean;
  ratingChange?: string;
}

export function GameRow({ game, isReplay, ratingChange }: RowProps): VNode {
  const { title } = pages(game.game);
  const { variant, clock, lasting } = factsOf(game);
  const heading = headingOf(game);
  const { tone, standing } = standingOf(game);
  const isRuled = 'reason' in game && game.reason === 'ruling';
  const isOverruled = isRuled || ('calledOff' in game && game.calledOff);
  const details = [
    !heading && game.room,
    !heading && game.isHost && homeWords.rooms.roles.Host,
    heading && (variant ?? title),
    clock,
    isReplay && game.gameNumber > 1 && words.numbered({ number: game.gameNumber }),
    isRuled && words.ruling,
    game.rated && (isOverruled && ratingChange ? words.ratedAsPlayed : words.rated),
    meWords.moment({ at: game.at }),
  ];
  return (
    <li>
      <a href={roomPath(game.room) + (isReplay ? `?game=${game.gameNumber}` : '')}>
        <strong>{heading ?? <bdi>{lasting ?? title}</bdi>}</strong>
        <span>{details.filter(Boolean).join(' · ')}</span>
        <b class={`standing ${tone}`}>
          {!lasting && standing} {ratingChange && <small>{ratingChange}</small>}
        </b>
      </a>
    </li>
  );
}

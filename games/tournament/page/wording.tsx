import type { LiveRoom } from 'duelhall/client';
import { minutesAndSeconds } from 'duelhall/kit';
import { nameOf, roomPath, showRoom, Timer, useTicking } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import {
  breakEndsAt,
  entrantNumbered,
  isAllPaired,
  isKnockout,
  latestGames,
  type Match,
  type TournamentState,
} from '../room/state.js';
import { tournamentWords as words } from '../words/en/tournament.js';

// How every part of a tournament's page speaks of its entrants, rounds and games.

export type Tournament = LiveRoom<'tournament'>;

export function entrantName({ state, names }: Tournament, number: number | null): string {
  const entrant = entrantNumbered(state.play, number);
  if (entrant?.status === 'removed') return words.standings.removed;
  // The room names a computer player in English.
  return nameOf(names, entrant?.person ?? '').replace(/^(.+) \(computer, (.+)\)$/, (whole, name, level) =>
    level === entrant?.computer ? words.standings.computerName({ name, level }) : whole,
  );
}

const LONG_NAME = 13;

/** A projector sets a long one smaller, on two lines. */
export function EntrantName({ room, entrant }: { room: Tournament; entrant: number | null }): VNode {
  const name = entrantName(room, entrant);
  return <bdi class={name.length > LONG_NAME ? 'long' : undefined}>{name}</bdi>;
}

export function pairOf(room: Tournament, { red, blue }: Match): { red: string; blue: string } {
  return { red: entrantName(room, red), blue: entrantName(room, blue) };
}

/** The latest games that have a board. */
export function boardGames(play: TournamentState): Match[] {
  return latestGames(play).filter(({ blue, walkover }) => blue !== null && !walkover);
}

export function roundTitle(play: TournamentState, round: number, leg?: number): string {
  const { rounds } = play;
  if (!isKnockout(play)) return words.stage.round({ round, rounds: rounds ?? round });
  const title = words.stage.knockoutRound({ round, left: (rounds ?? round) - round });
  return leg ? words.stage.leg({ round: title, leg }) : title;
}

export function stageTitle(play: TournamentState): string {
  if (play.stage === 'entry' || play.stage === 'finished') return words.stage[play.stage];
  const { round, rounds, stage, rolling } = play;
  if (stage === 'break' && !isKnockout(play) && isAllPaired(play)) return words.stage.finalsNext;
  if (rolling) return rolling.isOver ? words.stage.timeUp : words.stage.rolling;
  if (round === 0) return words.stage.beginning;
  if (stage === 'break' && !isKnockout(play))
    return words.stage.afterRound({ round, rounds: rounds ?? round });
  return roundTitle(play, round, stage === 'round' ? latestGames(play)[0]?.leg : undefined);
}

export function describeProgress(play: TournamentState): string {
  const games = boardGames(play);
  return words.stage.progress({ ended: games.filter(({ result }) => result).length, count: games.length });
}

export function verdictOn(room: Tournament, match: Match): string {
  const { result } = match;
  if (result === 'red' || result === 'blue')
    return words.games.wins({ name: entrantName(room, match[result]) });
  return result ? words.games[result] : '';
}

/** What was unusual about a result. */
export function noteOn({ reason, walkover }: Match): string {
  if (walkover) return words.games.walkover;
  return reason === 'ruling' ? words.games.ruling : reason === 'no_show' ? words.games.forfeit : '';
}

/** Null unless a break, or a rolling tournament's time, is running out. */
export function BreakCountdown({ room }: { room: Tournament }): VNode | null {
  const { play } = room.state;
  const rollsUntil = play.stage === 'round' && play.rolling?.isOver === false ? play.rolling.endsAt : null;
  const endsAt = rollsUntil ?? (play.round > 0 ? breakEndsAt(play) : null);
  const label = rollsUntil ? words.stage.timeLeft : words.stage.next;
  useTicking(endsAt === null ? null : 250);
  if (play.stage === 'break' && play.paused && !play.skipped) return <p>{words.stage.paused}</p>;
  if (endsAt === null) return null;
  const seconds = Math.max(0, Math.ceil((endsAt - room.now()) / 1000));
  return (
    <p class="next-round">
      {rollsUntil && play.paused && `${words.stage.paused} `}
      {label}{' '}
      <Timer
        class="countdown"
        label={label}
        face={minutesAndSeconds(seconds)}
        isLow={false}
        isUnsure={!room.isLive}
      />
    </p>
  );
}

interface RoomLinkProps {
  code: string;
  class?: string;
  children: ComponentChildren;
}

/** A plain click keeps the connection, and any other works as on any link. */
export function RoomLink({ code, ...link }: RoomLinkProps): VNode {
  const onClick = (event: MouseEvent): void => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    showRoom(code);
  };
  return <a href={roomPath(code)} onClick={onClick} {...link} />;
}

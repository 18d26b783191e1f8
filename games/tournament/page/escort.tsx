import type { LiveRoom } from 'duelhall/client';
import { reporting, showRoom, useAlert, useRedraw, useTicking } from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { entrantOf, isKnockout } from '../room/state.js';
import { tournamentWords as words } from '../words/en/tournament.js';
import { takeCallTo, useCallToBoard, useFollowed } from './call-to-board.js';
import { hasGamesAhead } from './own-card.js';
import { RoomLink, type Tournament } from './wording.js';

/** Long enough to see how the game ended. */
const LINGER_MS = 6000;

/** In a game's own page: the way to the standings, back there after the game, and on to the next. */
export function Escort({ room, made }: { room: Tournament; made: LiveRoom }): VNode {
  const redraw = useRedraw();
  useLayoutEffect(() => room.on('change', redraw), [room, redraw]);
  const { play } = room.state;
  const match = play.games.findLast((game) => game.room === made.code);
  const entrant = entrantOf(play, room.you);
  const own = entrant?.number;
  const [followed] = useFollowed(room);
  const isAtBoard = (number?: number | null): boolean =>
    Boolean(number) && (number === match?.red || number === match?.blue);
  const isOver = made.summary.status === 'finished';
  useCallToBoard(room, made.code, followed);
  useAlert(isAtBoard(own) && made.seq === 1 && !isOver ? words.own.begun : null, 0);

  // One who opens a finished game has come for its replay, and stays. A quick game can end before this part has loaded.
  const [wasInPlay] = useState(() => takeCallTo(made.code) || !isOver);
  const [returnAt, setReturnAt] = useState<number | null>(null);
  const hasMissed =
    isOver && entrant?.status === 'absent' && play.stage !== 'finished' && hasGamesAhead(play, entrant);
  const isDone = wasInPlay && isOver && !hasMissed && (isAtBoard(own) || isAtBoard(followed));
  useLayoutEffect(() => setReturnAt(isDone ? Date.now() + LINGER_MS : null), [isDone]);
  useLayoutEffect(() => {
    const timer =
      returnAt === null ? undefined : setTimeout(() => showRoom(room.code), returnAt - Date.now());
    return () => clearTimeout(timer);
  }, [returnAt, room]);
  useTicking(returnAt === null ? null : 250);

  return (
    <>
      <RoomLink code={room.code} class="button quiet">
        {isKnockout(play) ? words.standings.bracket : words.standings.title}
      </RoomLink>
      {hasMissed && (
        <p class="returning" role="status">
          {words.own.statuses.absent}
          <button
            type="button"
            class="small primary"
            data-once
            onClick={() => reporting(room.send({ type: 'come_back' }))}
          >
            {words.own.comeBack}
          </button>
        </p>
      )}
      {returnAt !== null && (
        <p class="returning">
          {words.games.returning({ seconds: Math.max(0, Math.ceil((returnAt - Date.now()) / 1000)) })}
          <button type="button" class="small" onClick={() => setReturnAt(null)}>
            {words.games.stay}
          </button>
        </p>
      )}
    </>
  );
}

import { Choice, useKeys } from 'duelhall/view';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { type Board, cellAt, laneCells, lanesOf, type Side, TILES, type Tile } from '../board.js';
import { slideOf } from '../rules.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { TileLabel } from './board.js';
import type { Turn } from './use-turn.js';

const ARROW_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function labelOf(board: Board, side: Side, lane: number): string {
  const cells = laneCells(board.size, side, lane).map((index) => cellAt(board, index));
  return words.board.lane({ side, lane, isBlocked: slideOf(board, side, lane).blocked, cells });
}

/**
 * One button over each of the player's lanes. A mouse previews by hovering and a keyboard by focus,
 * so one click pushes. A finger can't hover, so its first tap previews and its second pushes.
 */
export function LaneButtons({ board, side, turn }: { board: Board; side: Side; turn: Turn }): VNode {
  const group = useRef<HTMLFieldSetElement>(null);
  const pointer = useRef('');
  const focused = useRef(1);

  const focus = (lane: number): boolean => {
    const button = group.current?.querySelectorAll('button')[lane - 1];
    button?.focus();
    if (button) turn.choose(lane);
    return button !== undefined;
  };
  useKeys((key) => {
    const step = ARROW_STEPS[key];
    if (!step) return focus(Number(key));
    const hasFocus = group.current?.contains(document.activeElement);
    return focus(hasFocus ? ((focused.current - 1 + step + board.size) % board.size) + 1 : focused.current);
  });

  function onClick({ detail }: MouseEvent, lane: number): void {
    const isTouch = detail > 0 && pointer.current !== 'mouse';
    const { premove } = turn;
    // A finger that is used to tapping twice must not undo its own premove.
    if (premove.isPossible) premove.set(!isTouch && premove.lane === lane ? null : lane);
    else if (isTouch && turn.lane !== lane) turn.choose(lane);
    else turn.push(lane);
  }

  return (
    <fieldset ref={group} class={`lanes ${side}`} aria-label={words.board.lanes}>
      {lanesOf(board).map((lane) => (
        <button
          key={lane}
          type="button"
          aria-label={labelOf(board, side, lane)}
          aria-disabled={!turn.canMove && !turn.premove.isPossible}
          tabIndex={lane === focused.current ? 0 : -1}
          // The second half of a double click is never a second move, however fast the computer has answered.
          data-once="mouse"
          onPointerDown={({ pointerType }) => {
            pointer.current = pointerType;
          }}
          onPointerMove={({ pointerType }) => pointerType === 'mouse' && turn.choose(lane)}
          onPointerLeave={({ pointerType }) => pointerType === 'mouse' && turn.choose(null)}
          onFocus={({ currentTarget }) => {
            focused.current = lane;
            if (currentTarget.matches(':focus-visible')) turn.choose(lane);
          }}
          onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
          onClick={(event) => onClick(event, lane)}
        />
      ))}
    </fieldset>
  );
}

const TILE_KEYS: Record<string, Tile> = { '-': '-', '|': '|', '\\': '|', '+': '+', '=': '+' };

export function TileTray({ side, turn }: { side: Side; turn: Turn }): VNode {
  useKeys((key) => {
    const tile = TILE_KEYS[key];
    if (tile) turn.setTile(tile);
    return tile !== undefined;
  });
  const { lane, premove } = turn;
  return (
    <div class="tray">
      <Choice
        legend={words.tray.tile}
        quiet
        class="tiles"
        options={TILES.map((tile) => [tile, <TileLabel key={tile} cell={tile} owner={side} />])}
        value={turn.tile}
        onChange={turn.setTile}
      />
      {premove.lane ? (
        <button key="premove" type="button" class="push" onClick={() => premove.set(null)}>
          {words.tray.callOff}
        </button>
      ) : (
        <button
          type="button"
          class="primary push"
          disabled={!turn.canMove || lane === null}
          onClick={() => lane !== null && turn.push(lane)}
        >
          {lane === null ? words.tray.pick({ side }) : words.tray.push({ side, lane })}
        </button>
      )}
    </div>
  );
}

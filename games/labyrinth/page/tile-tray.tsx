import { Choice, useKeys } from 'duelhall/view';
import type { VNode } from 'preact';
import { type Side, TILES, type Tile } from '../board.js';
import { labyrinthWords as words } from '../words/en/labyrinth.js';
import { TileLabel } from './tile.js';
import type { Turn } from './use-turn.js';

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

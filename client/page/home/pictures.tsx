import type { VNode } from 'preact';
import { HOUSES } from '../../../shared/games/duel/houses.js';
import type { Cell, Side } from '../../../shared/games/labyrinth/board.js';
import { Emblem } from '../duel/emblem.js';
import { TilePicture } from '../labyrinth/tile.js';

/** Each candle's place across and down the page in percent, and its height in rem. */
const CANDLES = [
  [1, 34, 2.6],
  [7, 4, 1.7],
  [12, 55, 3.2],
  [18, 14, 2.1],
  [82, 10, 2.3],
  [87, 52, 3],
  [93, 2, 1.6],
  [98, 36, 2.5],
] as const;

export function Candles(): VNode {
  return (
    <div class="candles" aria-hidden="true">
      {CANDLES.map(([left, top, height], index) => (
        <i
          key={left}
          style={{
            left: `${left}%`,
            top: `${top}%`,
            height: `${height}rem`,
            animationDelay: `${-1.7 * index}s`,
          }}
        />
      ))}
    </div>
  );
}

export function HousesPicture(): VNode {
  return (
    <div class="picture">
      {HOUSES.map((house) => (
        <Emblem key={house} house={house} />
      ))}
    </div>
  );
}

const TILE_ROW: [Cell, Side | null][] = [
  ['-', 'blue'],
  ['+', 'red'],
  ['-', 'blue'],
  ['X', null],
];

export function TilesPicture(): VNode {
  return (
    <div class="picture tight">
      {TILE_ROW.map(([cell, owner], index) => (
        <TilePicture key={index} cell={cell} owner={owner} />
      ))}
    </div>
  );
}

import { itemAt } from 'duelhall/kit';
import { HOUSE_STEPS, HOUSES, type Standing, squareIndex } from '../dueler.js';

/** Where a dueler is drawn, in squares. */
export interface Placement {
  x: number;
  y: number;
  scale: number;
  /** How many this token stands for: 0 if it lies under a housemate's. */
  count: number;
}

/** More than this on a square are drawn as one stack for each house. */
const MOST_APART = 4;

const SLOTS: { scale: number; offsets: [number, number][] }[] = [
  { scale: 1, offsets: [[0, 0]] },
  {
    scale: 0.66,
    offsets: [
      [-0.22, 0.17],
      [0.22, -0.17],
    ],
  },
  {
    scale: 0.56,
    offsets: [
      [-0.24, 0.24],
      [0.24, 0.24],
      [0, -0.22],
    ],
  },
  {
    scale: 0.54,
    offsets: [
      [-0.24, 0.24],
      [0.24, 0.24],
      [-0.24, -0.24],
      [0.24, -0.24],
    ],
  },
];

/** `lingering` are drawn on their square though just defeated. `onTop` picks who leads a stack. */
export function placeDuelers(
  standings: readonly Standing[],
  lingering: readonly number[],
  onTop: (dueler: number) => boolean,
): Placement[] {
  const squares = new Map<number, number[]>();
  const placements = standings.map((standing, dueler): Placement => {
    const { x, y, house, fate } = standing;
    if (fate === 'on_grid' || lingering.includes(dueler)) {
      const occupants = squares.get(squareIndex(standing)) ?? [];
      squares.set(squareIndex(standing), occupants);
      occupants.push(dueler);
    }
    const [dx, dy] = fate === 'scored' ? HOUSE_STEPS[house] : [0, 0];
    return { x: x + dx * 0.6, y: y + dy * 0.6, scale: 0.5, count: 0 };
  });

  for (const occupants of squares.values()) {
    const stacks =
      occupants.length <= MOST_APART
        ? occupants.map((dueler) => [dueler])
        : HOUSES.map((house) => occupants.filter((dueler) => standings[dueler]?.house === house)).filter(
            ({ length }) => length > 0,
          );
    const { scale, offsets } = itemAt(SLOTS, stacks.length - 1);
    stacks.forEach((stack, slot) => {
      const [dx, dy] = itemAt(offsets, slot);
      const leader = stack.find(onTop) ?? stack[0];
      for (const dueler of stack) {
        const { x, y } = itemAt(standings, dueler);
        placements[dueler] = { x: x + dx, y: y + dy, scale, count: dueler === leader ? stack.length : 0 };
      }
    });
  }
  return placements;
}

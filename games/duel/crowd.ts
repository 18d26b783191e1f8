import { HOUSES, type Standing, squareIndex } from './dueler.js';

interface Link {
  dueler: number;
  previous: Link;
  next: Link;
}

/** The empty link of a ring. It sorts after every dueler. */
function newRing(): Link {
  const ring = { dueler: Number.POSITIVE_INFINITY } as Link;
  ring.previous = ring;
  ring.next = ring;
  return ring;
}

/**
 * Who stands where, as one linked ring for each house on each square.
 * Finding a mover's next rival costs the same however many housemates share the square.
 */
export class Crowd {
  private readonly squares = new Map<number, Link[]>();
  private readonly links = new Map<number, Link>();

  /** Duelers must be added in number order. */
  add(dueler: number, standing: Standing): void {
    const square = squareIndex(standing);
    const rings = this.squares.get(square) ?? HOUSES.map(newRing);
    this.squares.set(square, rings);
    const ring = rings[HOUSES.indexOf(standing.house)] as Link;
    const link = { dueler, previous: ring.previous, next: ring };
    ring.previous.next = link;
    ring.previous = link;
    this.links.set(dueler, link);
  }

  remove(dueler: number): void {
    const link = this.links.get(dueler);
    if (!link) return;
    link.previous.next = link.next;
    link.next.previous = link.previous;
    this.links.delete(dueler);
  }

  /** The occupants of this dueler's square from other houses, in number order. */
  *rivalsOf(standing: Standing): Generator<number> {
    const rings = this.squares.get(squareIndex(standing));
    if (!rings) return;
    const cursors = rings.filter((_, index) => HOUSES[index] !== standing.house).map((ring) => ring.next);
    for (;;) {
      const lowest = cursors.reduce((a, b) => (b.dueler < a.dueler ? b : a));
      if (lowest.dueler === Number.POSITIVE_INFINITY) return;
      cursors[cursors.indexOf(lowest)] = lowest.next;
      yield lowest.dueler;
    }
  }
}

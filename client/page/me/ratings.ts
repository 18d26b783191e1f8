import { RATINGS_GIVEN, type Rating, type RatingPoint } from '../../../shared/protocol/people.js';

export const FIRST_RATING: Rating = { value: 1500, deviation: 350 };
const PROVISIONAL_DEVIATION = 110;

export const isProvisional = ({ deviation }: Rating): boolean => deviation > PROVISIONAL_DEVIATION;

/** "1662", or "1662?" while it is provisional. */
export function ratingFace(rating: Rating): string {
  return `${Math.round(rating.value)}${isProvisional(rating) ? '?' : ''}`;
}

/** With the rating before the first game, unless older games are left out. */
export function historyOf(points: RatingPoint[]): (Rating & { room?: string })[] {
  return points.length < RATINGS_GIVEN ? [FIRST_RATING, ...points] : points;
}

export interface RatingChange {
  rating: string;
  /** "+162". */
  change: string;
}

/** By room. */
export function changesIn(points: RatingPoint[]): Map<string, RatingChange> {
  const changes = new Map<string, RatingChange>();
  let before: Rating | undefined;
  for (const point of historyOf(points)) {
    if (before && point.room) {
      const gain = Math.round(point.value) - Math.round(before.value);
      changes.set(point.room, { rating: ratingFace(point), change: gain < 0 ? `−${-gain}` : `+${gain}` });
    }
    before = point;
  }
  return changes;
}

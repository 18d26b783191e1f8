import type { VNode } from 'preact';
import type { GameRating, RatingPoint } from '../../../shared/protocol/people.js';
import { meWords } from '../../../shared/words/en/me.js';
import { historyOf, isProvisional, ratingFace } from './ratings.js';

const words = meWords.rating;

const [WIDTH, HEIGHT] = [300, 110];
const MARGIN = 8;
const LABELS_WIDTH = 34;
/** The scale ends at multiples of this. */
const STEP = 50;

function RatingPlot({ values }: { values: number[] }): VNode {
  const low = Math.floor((Math.min(...values) - 1) / STEP) * STEP;
  const high = Math.ceil((Math.max(...values) + 1) / STEP) * STEP;
  const x = (game: number): number =>
    LABELS_WIDTH + (game / (values.length - 1)) * (WIDTH - LABELS_WIDTH - MARGIN);
  const y = (value: number): number => MARGIN + ((high - value) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const [from = 0, to = 0] = [values[0], values.at(-1)];
  return (
    <svg
      class="rating-plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={words.plot({ from, to })}
    >
      {[low, (low + high) / 2, high].map((value) => (
        <g key={value}>
          <path d={`M${LABELS_WIDTH} ${y(value)}H${WIDTH}`} />
          <text y={y(value) + 3}>{value}</text>
        </g>
      ))}
      <polyline points={values.map((value, game) => `${x(game)},${y(value)}`).join(' ')} />
      <circle cx={x(values.length - 1)} cy={y(to)} r="3.5" />
    </svg>
  );
}

/** A person's rating in the game with this `title`, or an invitation to earn one. */
export function RatingCard({
  rating,
  points,
  title,
}: {
  rating?: GameRating;
  points: RatingPoint[];
  title?: string;
}): VNode {
  return (
    <section class="card">
      <header class="heading">
        <h2>{words.title}</h2>
        {rating && <strong class="rating">{ratingFace(rating)}</strong>}
      </header>
      {rating ? (
        <>
          <p>{title}</p>
          <RatingPlot values={historyOf(points).map(({ value }) => Math.round(value))} />
          <small>
            {words.games({ count: rating.games })} {isProvisional(rating) && words.provisional}
          </small>
        </>
      ) : (
        <a href="./">{words.none}</a>
      )}
    </section>
  );
}

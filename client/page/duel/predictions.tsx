import type { VNode } from 'preact';
import { HOUSE_NAMES, HOUSES, type House } from '../../../shared/games/duel/houses.js';
import type { Predictions } from '../../../shared/games/duel/room/predictions.js';
import type { PersonId } from '../../../shared/room/people.js';
import { Choice } from '../ui/fields.js';
import { HouseName } from './emblem.js';
import { leadersOf, type Show } from './use-show.js';

interface PredictionProps {
  play: Predictions;
  you: PersonId | null;
  show: Show;
  /** Null once predictions are closed. */
  onPredict: ((house: House) => void) | null;
}

/** How everybody's predictions did, or '' if there were none. */
export function describeForesight({ predictions }: Predictions, show: Show): string {
  const all = Object.values(predictions);
  const winners = leadersOf(show);
  const right = all.filter((house) => winners.includes(house)).length;
  if (all.length === 0) return '';
  if (all.length === 1) return `The only prediction was ${right ? 'right' : 'wrong'}.`;
  return `${right || 'None'} of the ${all.length} predictions came true.`;
}

export function PredictionCard({ play, you, show, onPredict }: PredictionProps): VNode | null {
  const own = play.predictions[you ?? ''] ?? null;
  const record = play.foresight[you ?? ''];
  if (onPredict) {
    const votes = (house: House): number =>
      Object.values(play.predictions).filter((each) => each === house).length;
    const labelOf = (house: House): VNode => (
      <>
        <HouseName house={house} />
        {votes(house) > 0 && <small>{votes(house)}</small>}
      </>
    );
    return (
      <section class="card">
        <h2>Who will win?</h2>
        <Choice
          legend="Your prediction"
          quiet
          class="houses"
          options={HOUSES.map((house) => [house, labelOf(house)])}
          value={own}
          onChange={onPredict}
        />
      </section>
    );
  }
  if (!own) return null;
  return (
    <section class="card">
      <h2>Your prediction: {HOUSE_NAMES[own]}</h2>
      {show.isAtEnd && record && (
        <p>
          <strong>{leadersOf(show).includes(own) ? 'You were right!' : 'Not this time.'}</strong> That makes{' '}
          {record.right} of {record.made} for you. {describeForesight(play, show)}
        </p>
      )}
    </section>
  );
}

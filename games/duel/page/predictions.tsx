import { Choice, recall, remember, roomPath } from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { HOUSES, type House } from '../dueler.js';
import type { Predictions } from '../room/fold.js';
import { duelWords as words } from '../words/en/duel.js';
import { HouseName } from './emblem.js';
import { type DuelingProps, leadersOf, type Show } from './use-show.js';

type PredictionProps = DuelingProps & { show: Show; isOpen: boolean };

/** How everybody's predictions did, or '' if there were none. */
export function describeForesight({ predictions }: Predictions, show: Show): string {
  const all = Object.values(predictions);
  const winners = leadersOf(show);
  const right = all.filter((house) => winners.includes(house)).length;
  return all.length > 0 ? words.predictions.cameTrue({ right, made: all.length }) : '';
}

/** A prediction as this browser last saw it open, with its maker's record at the time. */
interface OpenPrediction {
  gameNumber: number;
  house: House;
  right: number;
  made: number;
}

/** How this person's prediction for the tournament before came out, which they may not have been here to see. */
function useLastVerdict({ room, play, isEarlier }: DuelingProps): string {
  const key = `prediction:${room.code}`;
  const { gameNumber, phase } = play;
  const house = play.predictions[room.you ?? ''];
  const { right, made } = play.foresight[room.you ?? ''] ?? { right: 0, made: 0 };
  const [last] = useState(() => recall<OpenPrediction | null>(key, null));
  useLayoutEffect(() => {
    if (house && phase !== 'finished' && !isEarlier) remember(key, { gameNumber, house, right, made });
  }, [house]);
  if (!last || last.gameNumber >= gameNumber || phase === 'finished') return '';
  if (last.made + 1 === made)
    return words.predictions.last({ house: last.house, wasRight: right > last.right });
  const wasStopped = room.state.game === 'duel' && last.gameNumber + 1 === gameNumber && last.made === made;
  return wasStopped ? words.predictions.stopped(last) : '';
}

function Ballot({ room, play, send }: DuelingProps): VNode {
  const [sending, setSending] = useState(0);
  const own = play.predictions[room.you ?? ''] ?? null;
  const votes = (house: House): number =>
    Object.values(play.predictions).filter((each) => each === house).length;
  const labelOf = (house: House): VNode => (
    <>
      <HouseName house={house} />
      {votes(house) > 0 && <small>{votes(house)}</small>}
    </>
  );
  // The redraw also takes back the browser's own tick, so that only what the room holds looks chosen.
  async function predict(house: House): Promise<void> {
    setSending((count) => count + 1);
    await send({ type: 'predict', house, gameNumber: play.gameNumber });
    setSending((count) => count - 1);
  }
  function standing(): string {
    if (sending > 0) return words.predictions.sending;
    if (own) return words.predictions.made({ house: own });
    return room.isLive ? words.predictions.choose : words.predictions.offline;
  }
  return (
    <>
      <h2>{words.predictions.title}</h2>
      <Choice
        legend={words.predictions.label}
        quiet
        class="houses"
        options={HOUSES.map((house) => [house, labelOf(house)])}
        value={own}
        disabled={!room.isLive}
        onChange={predict}
      />
      <small role="status">{standing()}</small>
    </>
  );
}

export function PredictionCard({ show, isOpen, ...props }: PredictionProps): VNode | null {
  const { room, play } = props;
  const lastVerdict = useLastVerdict(props);
  const own = play.predictions[room.you ?? ''];
  const record = play.foresight[room.you ?? ''];
  if (!own && show.isOver) return null;
  return (
    <section class="card prediction">
      {isOpen ? (
        <Ballot {...props} />
      ) : own ? (
        <h2>{words.predictions.own({ house: own })}</h2>
      ) : (
        <>
          <h2>{words.predictions.title}</h2>
          <p>{words.predictions.closed}</p>
        </>
      )}
      {own && show.isAtEnd && record && (
        <p>
          <strong>{leadersOf(show).includes(own) ? words.predictions.right : words.predictions.wrong}</strong>{' '}
          {words.predictions.record(record)} {describeForesight(play, show)}
        </p>
      )}
      {lastVerdict && <p>{lastVerdict}</p>}
      {play.gameNumber > 1 && !show.isOver && (
        <a href={`${roomPath(room.code)}?game=${play.gameNumber - 1}`}>{words.predictions.seeLast}</a>
      )}
    </section>
  );
}

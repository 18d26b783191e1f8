import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Person } from '../../person.js';
import { hall, ownToken } from '../connection.js';
import { SERVICE_URL } from '../links.js';

export const me: Person = new Person(SERVICE_URL, ownToken);

export interface Asked<Value> {
  /** The latest answer, which a later failure leaves standing. */
  value?: Value;
  hasFailed?: boolean;
  askAgain(): Promise<void>;
}

const RETRY_MS = 3000;

interface Occasions {
  everyMs?: number;
  /** Asks again whenever this changes. */
  occasion?: unknown;
}

/** Asks the server now, and again whenever the person or the connection comes back, and until it answers. */
export function useAsked<Value>(
  ask: () => Promise<Value>,
  { everyMs, occasion }: Occasions = {},
): Asked<Value> {
  const [answer, setAnswer] = useState<Omit<Asked<Value>, 'askAgain'>>({});
  const turns = useRef({ asked: 0, answered: 0, hasFailed: false }).current;
  async function askAgain(): Promise<void> {
    const turn = ++turns.asked;
    const news = await ask().then(
      (value) => ({ value, hasFailed: false }),
      () => ({ hasFailed: true }),
    );
    if (turn < turns.answered) return;
    turns.answered = turn;
    turns.hasFailed = news.hasFailed;
    setAnswer((before) => ({ ...before, ...news }));
  }
  useLayoutEffect(() => {
    const askIfSeen = (): void => void (document.hidden || askAgain());
    void askAgain();
    const timer = setInterval(() => (everyMs || turns.hasFailed) && askIfSeen(), everyMs ?? RETRY_MS);
    let wasOffline = hall.status === 'offline';
    const stopHearing = hall.onStatus((status) => {
      if (status === 'online' && wasOffline) askIfSeen();
      wasOffline = status === 'offline';
    });
    document.addEventListener('visibilitychange', askIfSeen);
    return () => {
      clearInterval(timer);
      stopHearing();
      document.removeEventListener('visibilitychange', askIfSeen);
    };
  }, [occasion]);
  return { ...answer, askAgain };
}

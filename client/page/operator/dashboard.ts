import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { FoundRooms, Overview } from '../../../shared/protocol/operator.js';
import type { RefusedError } from '../../../shared/protocol/refused-error.js';
import { OperatorClient } from '../../operator-client.js';
import { SERVICE_URL } from '../links.js';
import { reporting } from '../ui/toasts.js';

const ROOMS_SHOWN = 100;

export interface Search {
  text: string;
  onlyListed: boolean;
}

/** What the operator sees, and the means to change it. */
export interface Dashboard extends Overview {
  operator: OperatorClient;
  found: FoundRooms;
  search: Search;
  setSearch(search: Search): void;
  /** Whether it succeeded. Either way, all is read again. */
  carryOut(act: Promise<unknown>): Promise<boolean>;
}

/** Null until the server has answered. */
export function useDashboard(secret: string, onShutOut: () => void): Dashboard | null {
  const operator = useMemo(() => new OperatorClient(SERVICE_URL, secret), [secret]);
  const [search, setSearch] = useState<Search>({ text: '', onlyListed: false });
  const [seen, setSeen] = useState<Overview & { found: FoundRooms }>();
  const latest = useRef(0);
  const read = async (): Promise<void> => {
    const turn = ++latest.current;
    try {
      const overview = await operator.overview();
      const found = await operator.rooms(search.text, search.onlyListed, ROOMS_SHOWN);
      if (turn === latest.current) setSeen({ ...overview, found });
    } catch (error) {
      if (!seen || (error as RefusedError).reason === 'wrong_secret') onShutOut();
      throw error;
    }
  };
  useLayoutEffect(() => void reporting(read()), [operator, search]);
  const carryOut = async (act: Promise<unknown>): Promise<boolean> => {
    const isDone = await reporting(act);
    await reporting(read());
    return isDone;
  };
  return seen ? { ...seen, operator, search, setSearch, carryOut } : null;
}

import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { RefusedError } from '../../../shared/protocol/answers.js';
import type { FoundRooms, Overview } from '../../../shared/protocol/operator.js';
import { operatorWords } from '../../../shared/words/en/operator.js';
import { OperatorClient } from '../../routes.js';
import { SERVICE_URL } from '../links.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { Choice } from '../ui/fields.js';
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

const words = operatorWords.blocks;
const HOUR_MS = 3_600_000;
const HOURS = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24 };
type Length = keyof typeof HOURS;

interface BlockProps {
  dashboard: Dashboard;
  target?: string;
}

function BlockDialog({ dashboard, target = '', onClose }: BlockProps & { onClose(): void }): VNode {
  const [typed, setTyped] = useState(target);
  const [length, setLength] = useState<Length>('day');
  const block = async (): Promise<void> => {
    if (await dashboard.carryOut(dashboard.operator.block(typed, HOURS[length] * HOUR_MS))) onClose();
  };
  return (
    <Dialog title={words.block} onClose={onClose}>
      <label>
        {words.target}
        <input value={typed} spellcheck={false} onInput={(event) => setTyped(event.currentTarget.value)} />
      </label>
      <Choice
        legend={words.length}
        options={(Object.keys(HOURS) as Length[]).map((each) => [each, words.lengths[each]] as const)}
        value={length}
        onChange={setLength}
      />
      <p>{words.warning}</p>
      <div class="buttons">
        <button type="button" class="primary" disabled={typed.trim() === ''} onClick={block}>
          {words.block}
        </button>
      </div>
    </Dialog>
  );
}

export function BlockButton({ who, ...props }: BlockProps & { who?: string }): VNode {
  const label: ComponentChildren = who ? (
    <>
      <span aria-hidden="true">{words.block}</span>
      <span class="unseen">{words.blockOne({ who })}</span>
    </>
  ) : (
    words.block
  );
  return (
    <DialogButton class={who ? 'link' : 'small'} label={label}>
      {(close) => <BlockDialog {...props} onClose={close} />}
    </DialogButton>
  );
}

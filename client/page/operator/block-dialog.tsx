import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { operatorWords } from '../../../shared/words/en/operator.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { Choice } from '../ui/fields.js';
import type { Dashboard } from './dashboard.js';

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

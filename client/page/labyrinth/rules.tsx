import type { VNode } from 'preact';
import { labyrinthWords as words } from '../../../shared/words/en/labyrinth.js';
import { DialogButton } from '../ui/dialog.js';
import { lazy } from '../ui/lazy.js';

const RulesDialog = lazy(async () => (await import('./rules-dialog.js')).RulesDialog);

export function Rules(): VNode {
  return (
    <DialogButton class="quiet" label={words.rules}>
      {(close) => <RulesDialog onClose={close} />}
    </DialogButton>
  );
}

import { DialogButton, lazy } from 'duelhall/view';
import type { VNode } from 'preact';
import { labyrinthWords as words } from '../words/en/labyrinth.js';

const RulesDialog = lazy(async () => (await import('./rules-dialog.js')).RulesDialog);

export function Rules(): VNode {
  return (
    <DialogButton class="quiet" label={words.rules}>
      {(close) => <RulesDialog onClose={close} />}
    </DialogButton>
  );
}

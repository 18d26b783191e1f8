import type { ComponentChildren, VNode } from 'preact';
import { HOUSE_NAMES, HOUSES, type House } from '../../../shared/games/duel/houses.js';
import { Dialog } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Emblem } from './emblem.js';

const WAYS: Record<House, string> = { G: 'right', R: 'up', H: 'down', S: 'left' };

export function Rules({ children }: { children?: ComponentChildren }): VNode {
  return (
    <DialogButton class="quiet" label="Rules">
      {(close) => (
        <Dialog title="The Dueling Club" onClose={close}>
          <ul class="rules two">
            {HOUSES.map((house) => (
              <li key={house}>
                <Emblem house={house} />
                <span>
                  <strong>{HOUSE_NAMES[house]}</strong> walks {WAYS[house]}
                </span>
              </li>
            ))}
          </ul>
          <ol class="reasons">
            <li>Each round, every dueler takes one step, in number order.</li>
            <li>Stepping onto a square challenges everyone there from another house.</li>
            <li>
              The higher energy wins, and drops by the loser's. The loser is out. Equal energies tie, and both
              stay.
            </li>
            <li>Walking off the far edge scores a point for the house.</li>
          </ol>
          {children}
        </Dialog>
      )}
    </DialogButton>
  );
}

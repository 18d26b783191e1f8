import { Dialog, DialogButton, withSlots } from 'duelhall/view';
import type { ComponentChildren, VNode } from 'preact';
import { HOUSES } from '../dueler.js';
import { duelWords as words } from '../words/en/duel.js';
import { Emblem } from './emblem.js';

export function Rules({ children }: { children?: ComponentChildren }): VNode {
  return (
    <DialogButton class="quiet" label={words.rules.open}>
      {(close) => (
        <Dialog title={words.rules.title} onClose={close}>
          <ul class="rules two">
            {HOUSES.map((house) => (
              <li key={house}>
                <Emblem house={house} />
                <span>
                  {withSlots(words.rules.walks, { name: <strong>{words.houses[house]}</strong>, house })}
                </span>
              </li>
            ))}
          </ul>
          <ol class="reasons">
            <li>{words.rules.move}</li>
            <li>{words.rules.challenge}</li>
            <li>{words.rules.duel}</li>
            <li>{words.rules.score}</li>
          </ol>
          {children}
        </Dialog>
      )}
    </DialogButton>
  );
}

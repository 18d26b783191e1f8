import type { VNode } from 'preact';
import { MAX_PLIES } from '../../../shared/games/labyrinth/draws.js';
import { frameWords } from '../../../shared/words/en/frame.js';
import { labyrinthWords as words } from '../../../shared/words/en/labyrinth.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { withSlots } from '../ui/slots.js';
import { TilePicture } from './tile.js';

export function Rules(): VNode {
  return (
    <DialogButton class="quiet" label={words.rules.title}>
      {(close) => (
        <Dialog title={frameWords.games.labyrinth} onClose={close}>
          <ul class="rules">
            <li>
              <TilePicture cell="|" owner="red" />
              <span>{withSlots(words.rules.red, { red: <strong>{words.seats.sides.red}</strong> })}</span>
            </li>
            <li>
              <TilePicture cell="-" owner="blue" />
              <span>{withSlots(words.rules.blue, { blue: <strong>{words.seats.sides.blue}</strong> })}</span>
            </li>
            <li>
              <TilePicture cell="+" owner={null} />
              <span>{words.rules.cross}</span>
            </li>
            <li>
              <TilePicture cell="X" owner={null} />
              <span>{words.rules.lock}</span>
            </li>
          </ul>
          <p>{words.rules.endings({ maxPlies: MAX_PLIES })}</p>
          <p>
            <strong>{words.rules.keysTitle}</strong>{' '}
            {withSlots(words.rules.keys, {
              lanes: (
                <>
                  <kbd>1</kbd>–<kbd>7</kbd>
                </>
              ),
              tiles: (
                <>
                  <kbd>-</kbd> <kbd>|</kbd> <kbd>+</kbd>
                </>
              ),
              enter: <kbd>{words.rules.enterKey}</kbd>,
            })}
          </p>
          {/* In a tab of its own, as a game may be running in this one. */}
          <a href="learn" target="_blank" rel="noopener">
            {words.rules.lesson}
          </a>
        </Dialog>
      )}
    </DialogButton>
  );
}

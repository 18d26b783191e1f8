import type { VNode } from 'preact';
import { MAX_PLIES } from '../../../shared/games/labyrinth/draws.js';
import { Dialog } from '../ui/dialog.js';
import { DialogButton } from '../ui/dialog-button.js';
import { TilePicture } from './tile.js';

export function Rules(): VNode {
  return (
    <DialogButton class="quiet" label="Rules">
      {(close) => (
        <Dialog title="The Labyrinth" onClose={close}>
          <ul class="rules">
            <li>
              <TilePicture cell="|" owner="red" />
              <span>
                <strong>Red</strong> moves first, pushes tiles up from the bottom, and wins with an unbroken
                line from bottom to top in one column.
              </span>
            </li>
            <li>
              <TilePicture cell="-" owner="blue" />
              <span>
                <strong>Blue</strong> pushes in from the left, and wins with an unbroken line from left to
                right in one row.
              </span>
            </li>
            <li>
              <TilePicture cell="+" owner={null} />
              <span>
                A cross serves both sides. Grey tiles were there at the start, and slide like any other.
                Anybody's tiles count in a path, so you can complete your opponent's.
              </span>
            </li>
            <li>
              <TilePicture cell="X" owner={null} />
              <span>
                A new tile shoves those ahead of it, even off the far edge. A lock never moves: pushing one
                forfeits the turn.
              </span>
            </li>
          </ul>
          <p>
            A push that completes both paths wins for the mover. A game is drawn by agreement, when a position
            stands a third time, or after {MAX_PLIES} turns. Clocks start once both sides have moved.
          </p>
          <p>
            <strong>Keys:</strong> <kbd>1</kbd>–<kbd>7</kbd> or the arrows choose a lane, <kbd>-</kbd>{' '}
            <kbd>|</kbd> <kbd>+</kbd> choose a tile, and <kbd>Enter</kbd> pushes.
          </p>
        </Dialog>
      )}
    </DialogButton>
  );
}

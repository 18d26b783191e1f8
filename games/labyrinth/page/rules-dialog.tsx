import { Dialog, titleOf, withSlots } from 'duelhall/view';
import type { VNode } from 'preact';
import { MAX_PLIES } from '../rules.js';
import { labyrinthRuleWords as words } from '../words/en/help.js';
import { labyrinthWords } from '../words/en/labyrinth.js';
import { TilePicture } from './board.js';

export function RulesDialog({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title={titleOf('labyrinth')} onClose={onClose}>
      <ul class="rules">
        <li>
          <TilePicture cell="|" owner="red" />
          <span>{withSlots(words.red, { red: <strong>{labyrinthWords.sides.red}</strong> })}</span>
        </li>
        <li>
          <TilePicture cell="-" owner="blue" />
          <span>{withSlots(words.blue, { blue: <strong>{labyrinthWords.sides.blue}</strong> })}</span>
        </li>
        <li>
          <TilePicture cell="+" owner={null} />
          <span>{words.cross}</span>
        </li>
        <li>
          <TilePicture cell="X" owner={null} />
          <span>{words.lock}</span>
        </li>
      </ul>
      <p>{words.endings({ maxPlies: MAX_PLIES })}</p>
      <p>
        <strong>{words.keysTitle}</strong>{' '}
        {withSlots(words.keys, {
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
          enter: <kbd>{words.enterKey}</kbd>,
        })}
      </p>
      {/* In a tab of its own, as a game may be running in this one. */}
      <a href="learn" target="_blank" rel="noopener">
        {words.lesson}
      </a>
    </Dialog>
  );
}

import type { VNode } from 'preact';
import { LEVELS } from '../../../shared/table/state.js';
import { watchWords } from '../../../shared/words/en/home.js';
import { openNewRoom } from '../home/new-room.js';
import { cardOf } from '../room/view.js';
import { tabSeek, type Wish } from './seek.js';

const words = watchWords.unpaired;

/** For a seek that has found nobody: the same game against a friend or the computer. */
export function OtherOpponents({ game, clock }: Wish): VNode {
  const levels = cardOf(game)?.levels ?? LEVELS;
  const level = levels.includes('easy') ? 'easy' : levels[0];
  const offer = (opponent: string, label: string): VNode => (
    <button
      type="button"
      class="primary small"
      data-once
      onClick={() => {
        tabSeek.want(null);
        void openNewRoom({ game, clock, opponent } as never);
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="buttons fill">
      <p role="status">{words.nobody}</p>
      {offer('human', words.friend)}
      {level && offer(level, words.computer)}
    </div>
  );
}

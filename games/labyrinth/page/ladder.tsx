import type { Feat } from 'duelhall/kit';
import { itemAt, LEVELS } from 'duelhall/kit';
import { me, openNewRoom, useAsked, useBusy } from 'duelhall/view';
import type { VNode } from 'preact';
import { writeBoard } from '../board-file.js';
import { boardWords, labyrinthHomeWords } from '../words/en/home.js';
import { ladderWords } from '../words/en/ladder.js';
import { BoardThumbnail } from './board.js';
import { LEVEL_NAMES } from './seating.js';
import { NAMED_BOARDS } from './setup.js';

const words = labyrinthHomeWords.ladder;

/** `random` loses by itself, so beating it is no step. */
const LADDER_LEVELS = LEVELS.filter((level) => level !== 'random');
const RUNGS = LADDER_LEVELS.flatMap((level) => NAMED_BOARDS.map((board) => ({ level, ...board })));
type Rung = (typeof RUNGS)[number];

function isBeaten({ level, id }: Rung, feats: Feat[]): boolean {
  return feats.some(({ game, feat }) => game === 'labyrinth' && feat === `${level}:${id}`);
}

const nextRung = (feats: Feat[]): Rung | undefined => RUNGS.find((rung) => !isBeaten(rung, feats));
const namesOf = ({ level, title }: Rung): { level: string; board: string } => ({
  level: LEVEL_NAMES[level],
  board: title,
});

function play({ level, board }: Rung): Promise<boolean> {
  return openNewRoom({ game: 'labyrinth', opponent: level, board: writeBoard(board), side: 'red' });
}

/** One tap to the next rung, or from the top of the ladder to its last. */
export function NextRungButton(): VNode {
  const { value: profile, hasFailed } = useAsked(() => me.profile());
  const [isBusy, run] = useBusy();
  const rung = (profile || hasFailed) && (nextRung(profile?.feats ?? []) ?? itemAt(RUNGS, RUNGS.length - 1));
  return (
    <button
      type="button"
      class="primary large stacked"
      disabled={isBusy || !rung}
      onClick={() => rung && run(() => play(rung))}
    >
      {words.playComputer} <small>{rung && ladderWords.rung(namesOf(rung))}</small>
    </button>
  );
}

export function Ladder({ feats }: { feats: Feat[] }): VNode {
  const [isBusy, run] = useBusy();
  const next = nextRung(feats);
  function cellOf(rung: Rung): VNode {
    const state = isBeaten(rung, feats) ? 'beaten' : rung === next ? 'next' : 'open';
    return (
      <td key={rung.level}>
        <button
          type="button"
          class={`small ${state === 'next' ? 'primary' : state}`}
          aria-label={words.button({ state: words.states[state], ...namesOf(rung) })}
          disabled={isBusy}
          onClick={() => run(() => play(rung))}
        >
          {state === 'beaten' ? '✓' : words.states[state]}
        </button>
      </td>
    );
  }
  return (
    <section class="card ladder">
      <h2>{words.title}</h2>
      <small>{next ? words.lead : words.done}</small>
      <table>
        <thead>
          <tr>
            <th scope="col">{boardWords.setup.board}</th>
            {LADDER_LEVELS.map((level) => (
              <th key={level} scope="col">
                {LEVEL_NAMES[level]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {NAMED_BOARDS.map(({ id, title, board }) => (
            <tr key={id}>
              <th scope="row">
                <div>
                  <BoardThumbnail board={board} />
                  {title}
                </div>
              </th>
              {RUNGS.filter((rung) => rung.id === id).map(cellOf)}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

import { listed, quoted } from 'duelhall/kit';
import { isFile, loadFile, type Prompter, writeLines } from 'duelhall/terminal';
import { type Board, lanesOf, TILES, type Tile } from '../board.js';
import { cellOf } from '../board-file/rows.js';
import { MAX_BOARD_BYTES, readBoard } from '../board-file.js';
import { BUNDLED_BOARDS } from '../bundled-boards.js';
import type { Move } from '../rules.js';

/** Every command makes the help at its start, and `listed` would have each wait for the language's rules to load. */
export const BUNDLED_BOARD_IDS: string = BUNDLED_BOARDS.map(({ id }) => id)
  .join(', ')
  .replace(/(.*),/, '$1 or');

/** `name` may be a bundled board's id, unless a file has that name. */
export async function loadBoard(name: string): Promise<Board> {
  const bundled = BUNDLED_BOARDS.find(({ id }) => id === name.toLowerCase());
  if (bundled && !isFile(name)) return bundled.board;
  const hint = `For a built-in board, name ${BUNDLED_BOARD_IDS}.`;
  return loadFile(name, { noun: 'board', maxBytes: MAX_BOARD_BYTES, read: readBoard, hint });
}

const SURRENDER = '-1';

/** Asks for a lane and a tile until both exist, or takes one of `words`. Null if the input ends or `signal` cancels. */
export async function askForMove<Word extends string = never>(
  prompter: Prompter,
  board: Board,
  signal?: AbortSignal,
  words: readonly Word[] = [],
): Promise<Move | 'surrender' | Word | null> {
  const lane = await askForLane(prompter, board, words, signal);
  if (typeof lane !== 'number') return lane;
  const tile = await askForTile(prompter, signal);
  return tile && { lane, tile };
}

/**
 * True for yes. Somebody who plays on has said no, so a lane is kept for its own question:
 * piped moves stay in step whatever the opponent asks. Null if `signal` cancels.
 */
export async function askForConsent(
  prompter: Prompter,
  question: string,
  signal: AbortSignal,
): Promise<boolean | null> {
  for (;;) {
    const answer = await prompter.ask(`${question} (y/n): `, signal);
    if (answer === null) return signal.aborted ? null : false;
    if (/^(y|yes|n|no)$/i.test(answer)) return /^y/i.test(answer);
    if (/^-?\d+$/.test(answer)) {
      prompter.putBack(answer);
      return false;
    }
    await writeLines(['Please answer y or n.']);
  }
}

async function askForLane<Word extends string>(
  prompter: Prompter,
  board: Board,
  words: readonly Word[],
  signal?: AbortSignal,
): Promise<number | 'surrender' | Word | null> {
  for (;;) {
    const answer = await prompter.ask(
      `Choose a lane (1-${board.size}, or ${SURRENDER} to surrender): `,
      signal,
    );
    if (answer === null) return null;
    if (answer === SURRENDER) return 'surrender';
    const word = words.find((word) => word === answer.toLowerCase());
    if (word) return word;
    const lane = lanesOf(board).find((lane) => String(lane) === answer);
    if (lane !== undefined) return lane;
    await writeLines([`${apology('lane', answer)}Please choose a number from 1 to ${board.size}.`]);
  }
}

async function askForTile(prompter: Prompter, signal?: AbortSignal): Promise<Tile | null> {
  for (;;) {
    const answer = await prompter.ask(`Choose a tile (${TILES.join(' ')}): `, signal);
    if (answer === null) return null;
    const tile = TILES.find((tile) => tile === cellOf(answer));
    if (tile) return tile;
    await writeLines([`${apology('tile', answer)}Please choose ${listed(TILES, 'or')}.`]);
  }
}

function apology(noun: string, answer: string): string {
  return answer === '' ? '' : `Sorry, there is no ${noun} ${quoted(answer)}. `;
}

import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import {
  type Board,
  boardOf,
  type Cell,
  cellAt,
  EMPTY,
  LOCK,
  SIDE_NAMES,
  TILES,
} from '../../../shared/games/labyrinth/board.js';
import {
  MAX_BOARD_BYTES,
  readBoard,
  readBoardDraft,
  writeBoard,
} from '../../../shared/games/labyrinth/board-file.js';
import { BUNDLED_BOARDS, DEFAULT_BOARD } from '../../../shared/games/labyrinth/bundled-boards.js';
import type { Analysis } from '../../../shared/games/labyrinth/computer/analyze.js';
import type { Reading } from '../../../shared/text/reading.js';
import { counted } from '../../../shared/words/format.js';
import { CellButtons } from '../ui/cell-buttons.js';
import { DialogButton } from '../ui/dialog-button.js';
import { Choice } from '../ui/fields.js';
import { FileButton, Problems, saveFile } from '../ui/files.js';
import { useRemembered } from '../ui/hooks.js';
import { TopBar } from '../ui/top-bar.js';
import { BoardView } from './board.js';
import { layoutAfter } from './pieces.js';
import { Rules } from './rules.js';
import { LabyrinthSetup } from './setup.js';
import { CELL_NAMES, TileLabel } from './tile.js';
import { useAnalysis } from './use-analysis.js';

const BRUSHES: Cell[] = [LOCK, ...TILES];
const MOST_UNDOS = 200;

function verdictOf({ forced, provenPlies }: Analysis): string {
  if (!forced)
    return `Neither side can force a win within ${counted(Math.floor(provenPlies / 2), 'move')} each.`;
  return `${SIDE_NAMES[forced.winner]} has a forced win in ${counted(Math.ceil(forced.plies / 2), 'move')} of its own.`;
}

export function BoardEditor(): VNode {
  const [cells, setCells] = useRemembered('editor', DEFAULT_BOARD.board.cells);
  const [earlier, setEarlier] = useRemembered<string[]>('editor-undo', []);
  const [brush, setBrush] = useState<Cell>(LOCK);
  const [imported, setImported] = useState<Reading<Board>>();
  const board = boardOf(cells);
  const reading = readBoard(writeBoard(board));
  const { finding, hasFailed } = useAnalysis('analyze', reading.ok ? { board } : null);

  const show = (next: Board): void => {
    setImported(undefined);
    setEarlier([...earlier, cells].slice(-MOST_UNDOS));
    setCells(next.cells);
  };
  const undo = (): void => {
    setImported(undefined);
    setCells(earlier.at(-1) ?? cells);
    setEarlier(earlier.slice(0, -1));
  };
  const paint = (index: number): void =>
    show(boardOf(cells.slice(0, index) + (cells[index] === brush ? EMPTY : brush) + cells.slice(index + 1)));
  const takeFile = (text: Reading<string>): void => {
    const file = text.ok ? readBoardDraft(text.value) : text;
    if (file.ok) show(file.value);
    setImported(file);
  };
  const verdict = finding
    ? verdictOf(finding)
    : hasFailed
      ? 'The analysis could not be fetched.'
      : 'Looking for a forced win…';

  return (
    <>
      <TopBar title="Board editor">
        <Rules />
      </TopBar>
      <main class="room labyrinth editor">
        <div class="board-frame">
          <BoardView layout={layoutAfter(board, [])}>
            <CellButtons
              label="The board"
              size={board.size}
              labelOf={(row, column) =>
                `Row ${row + 1}, column ${column + 1}: ${CELL_NAMES[cellAt(board, row * board.size + column)]}`
              }
              onPress={(row, column) => paint(row * board.size + column)}
            />
          </BoardView>
        </div>
        <div class="controls">
          <Choice
            legend="Tap a cell to place, and again to clear"
            class="tiles"
            options={BRUSHES.map((cell) => [cell, <TileLabel key={cell} cell={cell} owner={null} />])}
            value={brush}
            onChange={setBrush}
          />
          <button type="button" class="small" disabled={earlier.length === 0} onClick={undo}>
            Undo
          </button>
        </div>
        <div class="panel">
          <section class="card">
            <h2>Is it fair?</h2>
            <Problems problems={reading.ok ? reading.notes : reading.problems} isError={!reading.ok} />
            {reading.ok && <p role="status">{verdict}</p>}
            <DialogButton class="primary" label="Play on this board" disabled={!reading.ok}>
              {(close) => <LabyrinthSetup board={board} onClose={close} />}
            </DialogButton>
          </section>
          <section class="card">
            <h2>Start from</h2>
            <div class="buttons">
              {[{ title: 'Empty', board: boardOf(EMPTY.repeat(cells.length)) }, ...BUNDLED_BOARDS].map(
                (start) => (
                  <button key={start.title} type="button" class="small" onClick={() => show(start.board)}>
                    {start.title}
                  </button>
                ),
              )}
            </div>
          </section>
          <section class="card">
            <h2>Board file</h2>
            <div class="buttons fill">
              <FileButton label="Import CSV" noun="board" maxBytes={MAX_BOARD_BYTES} onText={takeFile} />
              <button type="button" onClick={() => saveFile('board.csv', writeBoard(board))}>
                Export CSV
              </button>
            </div>
            {imported && (
              <Problems problems={imported.ok ? imported.notes : imported.problems} isError={!imported.ok} />
            )}
          </section>
        </div>
      </main>
    </>
  );
}

import type { Reading } from 'duelhall/kit';
import {
  CellButtons,
  Choice,
  DialogButton,
  FileButton,
  Problems,
  saveFile,
  TopBar,
  useRemembered,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Board, boardOf, type Cell, cellAt, EMPTY, LOCK, TILES } from '../board.js';
import { MAX_BOARD_BYTES, readBoard, readBoardDraft, writeBoard } from '../board-file.js';
import { DEFAULT_BOARD } from '../bundled-boards.js';
import type { Analysis } from '../computer/analyze.js';
import { boardWords as words } from '../words/en/home.js';
import { labyrinthWords } from '../words/en/labyrinth.js';
import { BoardView, TileLabel } from './board.js';
import { layoutAfter } from './pieces.js';
import { Rules } from './position.js';
import { LabyrinthSetup, NAMED_BOARDS } from './setup.js';
import { useAnalysis } from './use-analysis.js';

const BRUSHES: Cell[] = [LOCK, ...TILES];
const MOST_UNDOS = 200;

function verdictOf({ forced, provenPlies }: Analysis): string {
  if (!forced) return words.editor.fair({ moves: Math.floor(provenPlies / 2) });
  return words.editor.forced({ side: forced.winner, moves: Math.ceil(forced.plies / 2) });
}

export function BoardEditor(): VNode {
  const [cells, setCells] = useRemembered('editor', DEFAULT_BOARD.board.cells);
  const [earlier, setEarlier] = useRemembered<string[]>('editor-undo', []);
  const [brush, setBrush] = useState<Cell>(LOCK);
  const [imported, setImported] = useState<Reading<Board>>();
  const board = boardOf(cells);
  const reading = readBoard(writeBoard(board));
  const { finding, isUnfetched } = useAnalysis('analyze', reading.ok ? { board } : null);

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
  const verdict = finding ? verdictOf(finding) : isUnfetched ? words.editor.failed : words.editor.analysing;

  return (
    <>
      <TopBar title={words.editor.title}>
        <Rules />
      </TopBar>
      <main class="room labyrinth editor">
        <div class="board-frame">
          <BoardView layout={layoutAfter(board, [])}>
            <CellButtons
              label={words.editor.board}
              size={board.size}
              labelOf={(row, column) =>
                words.editor.cell({
                  row: row + 1,
                  column: column + 1,
                  cell: labyrinthWords.board.cells[cellAt(board, row * board.size + column)],
                })
              }
              onPress={(row, column) => paint(row * board.size + column)}
            />
          </BoardView>
        </div>
        <div class="controls">
          <Choice
            legend={words.editor.brush}
            class="tiles"
            options={BRUSHES.map((cell) => [cell, <TileLabel key={cell} cell={cell} owner={null} />])}
            value={brush}
            onChange={setBrush}
          />
          <button type="button" class="small" disabled={earlier.length === 0} onClick={undo}>
            {words.editor.undo}
          </button>
        </div>
        <div class="panel">
          <section class="card">
            <h2>{words.editor.fairness}</h2>
            <Problems problems={reading.ok ? reading.notes : reading.problems} isError={!reading.ok} />
            {reading.ok && <p role="status">{verdict}</p>}
            <DialogButton class="primary" label={words.editor.play} disabled={!reading.ok}>
              {(close) => <LabyrinthSetup board={board} onClose={close} />}
            </DialogButton>
          </section>
          <section class="card">
            <h2>{words.editor.startFrom}</h2>
            <div class="buttons">
              {[
                { title: words.editor.empty, board: boardOf(EMPTY.repeat(cells.length)) },
                ...NAMED_BOARDS,
              ].map((start) => (
                <button key={start.title} type="button" class="small" onClick={() => show(start.board)}>
                  {start.title}
                </button>
              ))}
            </div>
          </section>
          <section class="card">
            <h2>{words.editor.file}</h2>
            <div class="buttons fill">
              <FileButton
                label={words.editor.importFile}
                noun="board"
                maxBytes={MAX_BOARD_BYTES}
                onText={takeFile}
              />
              <button type="button" onClick={() => saveFile('board.csv', writeBoard(board))}>
                {words.editor.exportFile}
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

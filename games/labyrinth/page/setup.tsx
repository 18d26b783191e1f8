import type { Reading, TimeControl } from 'duelhall/kit';
import { frameWords, LEVELS, type Level } from 'duelhall/kit';
import {
  Choice,
  Dialog,
  FileButton,
  isOffered,
  openNewRoom,
  Problems,
  Toggle,
  useBusy,
  useRemembered,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board, Side } from '../board.js';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../board-file.js';
import { BUNDLED_BOARDS, DEFAULT_BOARD } from '../bundled-boards.js';
import { boardWords as words } from '../words/en/boards.js';
import { labyrinthWords } from '../words/en/labyrinth.js';
import { BoardThumbnail } from './board.js';

interface Choices {
  opponent: Level | 'human';
  side: Side | 'lot';
  clock: string;
}

export const NAMED_BOARDS: typeof BUNDLED_BOARDS = BUNDLED_BOARDS.map((board) => ({
  ...board,
  title: words.setup.boards[board.id as keyof typeof words.setup.boards],
}));

const DRAWN_BOARD = 'drawn';
const FILE_BOARD = 'file';
const CLOCKS = ['None', '1+1', '3+2', '5+3', '10+5'];

export function timeControlOf(label: string): TimeControl | null {
  const [minutes = 0, seconds = 0] = label.split('+').map(Number);
  return minutes > 0 ? { baseMs: minutes * 60_000, incrementMs: seconds * 1000 } : null;
}

export function ClockChoice(props: { value: string; onChange(clock: string): void }): VNode {
  const options = CLOCKS.map((clock) => [clock, timeControlOf(clock) ? clock : words.setup.noClock] as const);
  return <Choice legend={words.setup.clock} options={options} {...props} />;
}

/** The chosen board, unless it is a bad file, and the fields that choose it. */
export function useBoardChoice(board?: Board): [Board | undefined, VNode] {
  const [boardId, setBoardId] = useState(board ? DRAWN_BOARD : DEFAULT_BOARD.id);
  const [file, setFile] = useState<Reading<Board>>();
  const boards = [
    ...NAMED_BOARDS,
    ...(board ? [{ id: DRAWN_BOARD, title: words.setup.drawn, board }] : []),
    ...(file?.ok ? [{ id: FILE_BOARD, title: words.setup.fromFile, board: file.value }] : []),
  ];
  const chosen = boards.find(({ id }) => id === boardId)?.board;
  const takeFile = (text: Reading<string>): void => {
    setFile(text.ok ? readBoard(text.value) : text);
    setBoardId(FILE_BOARD);
  };
  const fields = (
    <>
      <Choice
        legend={words.setup.board}
        class="boards"
        options={boards.map(({ id, title, board }) => [
          id,
          <>
            <BoardThumbnail board={board} />
            {title}
          </>,
        ])}
        value={boardId}
        onChange={setBoardId}
      />
      <div class="buttons">
        <FileButton label={words.setup.openFile} noun="board" maxBytes={MAX_BOARD_BYTES} onText={takeFile} />
        {!board && <a href="editor">{words.setup.draw}</a>}
      </div>
      {file && boardId === FILE_BOARD && (
        <Problems problems={file.ok ? file.notes : file.problems} isError={!file.ok} />
      )}
    </>
  );
  return [chosen, fields];
}

/** `board` is one from the editor. */
export function LabyrinthSetup({ board, onClose }: { board?: Board; onClose(): void }): VNode {
  const [choices, setChoices] = useRemembered<Choices>('labyrinth', {
    opponent: 'easy',
    side: 'red',
    clock: 'None',
  });
  const [chosen, boardFields] = useBoardChoice(board);
  const [listed, setListed] = useState(false);
  const [isBusy, run] = useBusy();

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    const { opponent, side, clock } = choices;
    if (chosen)
      run(() =>
        openNewRoom({
          game: 'labyrinth',
          board: writeBoard(chosen),
          opponent,
          side,
          clock: timeControlOf(clock),
          listed,
        }),
      );
  };

  return (
    <Dialog title={words.setup.title} onClose={onClose}>
      <form class="setup" onSubmit={onSubmit}>
        <Choice<Choices['opponent']>
          legend={words.setup.opponent}
          options={[
            ['human', words.setup.friend],
            ...LEVELS.map((level) => [level, labyrinthWords.actions.levels[level]] as const),
          ]}
          value={choices.opponent}
          onChange={(opponent) => setChoices({ ...choices, opponent })}
        />
        {boardFields}
        <Choice<Choices['side']>
          legend={words.setup.side}
          options={[
            ['red', words.setup.red],
            ['blue', words.setup.blue],
            ['lot', words.setup.lot],
          ]}
          value={choices.side}
          onChange={(side) => setChoices({ ...choices, side })}
        />
        <ClockChoice value={choices.clock} onChange={(clock) => setChoices({ ...choices, clock })} />
        {isOffered('lobby') && (
          <Toggle checked={listed} onChange={setListed}>
            {frameWords.settings.listed}
          </Toggle>
        )}
        <button type="submit" class="primary large" disabled={!chosen || isBusy}>
          {choices.opponent === 'human' ? words.setup.openRoom : words.setup.start}
        </button>
      </form>
    </Dialog>
  );
}

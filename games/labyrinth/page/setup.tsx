import type { Reading } from 'duelhall/kit';
import {
  Choice,
  ClockChoice,
  FileButton,
  type Opponent,
  OpponentChoice,
  type OptionsProps,
  Problems,
  SetupDialog,
  timeControlOf,
  useRemembered,
} from 'duelhall/view';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Board, Side } from '../board.js';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../board-file.js';
import { BUNDLED_BOARDS, DEFAULT_BOARD } from '../bundled-boards.js';
import { boardWords as words } from '../words/en/home.js';
import { ladderWords } from '../words/en/ladder.js';
import { BoardThumbnail } from './board.js';
import { LEVEL_NAMES } from './seating.js';

interface Choices {
  opponent: Opponent;
  side: Side | 'lot';
  clock: string;
}

export const NAMED_BOARDS: typeof BUNDLED_BOARDS = BUNDLED_BOARDS.map((board) => ({
  ...board,
  title: ladderWords.boards[board.id as keyof typeof ladderWords.boards],
}));

const DRAWN_BOARD = 'drawn';
const FILE_BOARD = 'file';

/** The chosen board, unless it is a bad file, and the fields that choose it. */
function useBoardChoice(board?: Board): [Board | undefined, VNode] {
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

export function MatchOptions({ onChange }: OptionsProps): VNode {
  const [board, fields] = useBoardChoice();
  useLayoutEffect(() => onChange(board && { board: writeBoard(board) }), [board]);
  return fields;
}

/** `board` is one from the editor. */
export function LabyrinthSetup({ board, onClose }: { board?: Board; onClose(): void }): VNode {
  const [choices, setChoices] = useRemembered<Choices>('labyrinth', {
    opponent: 'easy',
    side: 'red',
    clock: 'None',
  });
  const [chosen, boardFields] = useBoardChoice(board);
  const { opponent, side, clock } = choices;
  const request =
    chosen &&
    ({ game: 'labyrinth', board: writeBoard(chosen), opponent, side, clock: timeControlOf(clock) } as const);
  return (
    <SetupDialog title={words.setup.title} request={request} onClose={onClose}>
      <OpponentChoice
        levels={LEVEL_NAMES}
        value={opponent}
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
    </SetupDialog>
  );
}

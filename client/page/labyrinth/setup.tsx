import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Board, Side } from '../../../shared/games/labyrinth/board.js';
import { MAX_BOARD_BYTES, readBoard, writeBoard } from '../../../shared/games/labyrinth/board-file.js';
import { BUNDLED_BOARDS, DEFAULT_BOARD } from '../../../shared/games/labyrinth/bundled-boards.js';
import type { Level } from '../../../shared/games/labyrinth/computer/levels.js';
import type { TimeControl } from '../../../shared/games/labyrinth/room/schemas.js';
import type { Reading } from '../../../shared/text/reading.js';
import { openNewRoom } from '../home/new-room.js';
import { Dialog } from '../ui/dialog.js';
import { Choice, Toggle } from '../ui/fields.js';
import { FileButton, Problems } from '../ui/files.js';
import { useBusy, useRemembered } from '../ui/hooks.js';
import { BoardThumbnail } from './board.js';
import { LEVEL_OPTIONS } from './level-names.js';

interface Choices {
  opponent: Level | 'human';
  side: Side | 'lot';
  clock: string;
}

const DRAWN_BOARD = 'drawn';
const FILE_BOARD = 'file';
const CLOCKS = ['None', '1+1', '3+2', '5+3', '10+5'];

function timeControlOf(label: string): TimeControl | null {
  const [minutes = 0, seconds = 0] = label.split('+').map(Number);
  return minutes > 0 ? { baseMs: minutes * 60_000, incrementMs: seconds * 1000 } : null;
}

/** `board` is one from the editor. */
export function LabyrinthSetup({ board, onClose }: { board?: Board; onClose(): void }): VNode {
  const [choices, setChoices] = useRemembered<Choices>('labyrinth', {
    opponent: 'random',
    side: 'red',
    clock: 'None',
  });
  const [boardId, setBoardId] = useState(board ? DRAWN_BOARD : DEFAULT_BOARD.id);
  const [file, setFile] = useState<Reading<Board>>();
  const [listed, setListed] = useState(false);
  const [isBusy, run] = useBusy();

  const boards = [
    ...BUNDLED_BOARDS,
    ...(board ? [{ id: DRAWN_BOARD, title: 'Your own', board }] : []),
    ...(file?.ok ? [{ id: FILE_BOARD, title: 'Your file', board: file.value }] : []),
  ];
  const chosen = boards.find(({ id }) => id === boardId)?.board;
  const takeFile = (text: Reading<string>): void => {
    setFile(text.ok ? readBoard(text.value) : text);
    setBoardId(FILE_BOARD);
  };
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
    <Dialog title="Play the Labyrinth" onClose={onClose}>
      <form class="setup" onSubmit={onSubmit}>
        <Choice<Choices['opponent']>
          legend="Against a friend, or a level of the computer"
          options={[['human', 'A friend'], ...LEVEL_OPTIONS]}
          value={choices.opponent}
          onChange={(opponent) => setChoices({ ...choices, opponent })}
        />
        <Choice
          legend="Board"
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
          <FileButton label="Open a board file" noun="board" maxBytes={MAX_BOARD_BYTES} onText={takeFile} />
          {!board && <a href="editor">Draw your own</a>}
        </div>
        {file && boardId === FILE_BOARD && (
          <Problems problems={file.ok ? file.notes : file.problems} isError={!file.ok} />
        )}
        <Choice<Choices['side']>
          legend="Your side"
          options={[
            ['red', 'Red, first'],
            ['blue', 'Blue'],
            ['lot', 'By lot'],
          ]}
          value={choices.side}
          onChange={(side) => setChoices({ ...choices, side })}
        />
        <Choice
          legend="Clock: minutes + seconds a move"
          options={CLOCKS.map((clock) => [clock, clock])}
          value={choices.clock}
          onChange={(clock) => setChoices({ ...choices, clock })}
        />
        <Toggle checked={listed} onChange={setListed}>
          List this room on the home page
        </Toggle>
        <button type="submit" class="primary large" disabled={!chosen || isBusy}>
          {choices.opponent === 'human' ? 'Open the room' : 'Start the game'}
        </button>
      </form>
    </Dialog>
  );
}

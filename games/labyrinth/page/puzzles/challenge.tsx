import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Board, opponentOf, type Side } from '../../board.js';
import type { Outlook, Verdict } from '../../puzzles/judge.js';
import { MAX_PLIES, type Move, slideOf, winningPath } from '../../rules.js';
import { labyrinthWords } from '../../words/en/labyrinth.js';
import { puzzleWords as words } from '../../words/en/puzzles.js';
import { useAnalysis } from '../use-analysis.js';
import { boardAfter, PracticeTable } from './practice-table.js';

/** A position to play from. `moves` is the most that the win may take, or null to play on for as long as it lasts. */
export interface Task {
  board: Board;
  turn: Side;
  moves: number | null;
}

/** All that has happened in a task. A move is in it before it is judged, so no reload can take one back. */
export interface Attempt {
  /** The player's moves and the replies, in turn. */
  line: Move[];
  misses: number;
  /** On the player's last move. An unsound one stays in `line`, with no reply, until it is taken back. */
  verdict?: Verdict | undefined;
  isHinted?: boolean;
}

export const FRESH_ATTEMPT: Attempt = { line: [], misses: 0 };

export function isSolved({ verdict }: Attempt): boolean {
  return verdict?.isSound === true && verdict.reply === null;
}

interface ChallengeProps {
  task: Task;
  attempt: Attempt;
  onChange(attempt: Attempt): void;
  /** Whether a miss costs anything. */
  isCounted: boolean;
  /** Takes the tray's place once it is solved. */
  onward: ComponentChildren;
  /** For the panel. */
  children?: ComponentChildren;
}

/** Time to see one's own tile slide before the reply does. */
const REPLY_MS = 450;

function refutationOf(player: Side, { reply, outlook }: Verdict): string {
  const side = opponentOf(player);
  if (!reply) return words.board.gaveAway({ side });
  if (!outlook) return words.board.escapes({ side, lane: reply.lane });
  const { winner, moves } = outlook;
  return (winner === player ? words.board.slower : words.board.loses)({ side, lane: reply.lane, moves });
}

function goalOf({ turn, moves }: Task, played: number, outlook: Outlook): string {
  if (moves !== null)
    return played === 0
      ? words.board.goal({ side: turn, moves })
      : words.board.right({ moves: moves - played });
  if (outlook?.winner === turn) return words.retry.winning(outlook);
  if (outlook) return words.retry.doomed;
  return played === 0 ? words.retry.open : words.retry.holds;
}

/** The reply just made, or at the start what there is to know. */
function newsOf({ board, turn, moves }: Task, line: Move[], outlook: Outlook): string {
  const reply = line.at(-1);
  const side = opponentOf(turn);
  if (reply) {
    const { blocked } = slideOf(boardAfter(board, turn, line.slice(0, -1)), side, reply.lane);
    return (blocked ? labyrinthWords.board.forfeited : labyrinthWords.board.pushed)({ side, ...reply });
  }
  if (moves !== null) return words.board.aim[turn];
  if (!outlook) return words.retry.unknown;
  return outlook.winner === turn ? labyrinthWords.status.goal[turn] : words.retry.lost({ side, ...outlook });
}

/** One position against the most stubborn defence. The caller keeps the attempt. */
export function Challenge({ task, attempt, onChange, isCounted, onward, children }: ChallengeProps): VNode {
  const { board: start, turn, moves } = task;
  const { line, misses, verdict, isHinted } = attempt;
  const board = boardAfter(start, turn, line);
  const played = Math.ceil(line.length / 2);
  const isOwnTurn = line.length % 2 === 0;

  const question = { board, player: turn, movesLeft: moves === null ? null : moves - played };
  const judging = useAnalysis('judge', isOwnTurn || verdict ? null : question);
  const needsOutlook = moves === null && line.length === 0;
  const [hintAskedAt, askForHint] = useState<Attempt>();
  const awaitsHint = hintAskedAt === attempt;
  const looking = useAnalysis(
    'look',
    isOwnTurn && (isHinted || awaitsHint || needsOutlook)
      ? { board, side: turn, moves: question.movesLeft }
      : null,
  );
  // A hint costs a miss only once there is one to show.
  useLayoutEffect(() => {
    if (awaitsHint && looking.finding) onChange({ ...attempt, misses: misses + 1, isHinted: true });
  }, [awaitsHint, looking.finding]);
  const { finding } = judging;
  useLayoutEffect(() => {
    if (!finding) return undefined;
    const { isSound, reply } = finding;
    const next = {
      line: isSound && reply ? [...line, reply] : line,
      misses: misses + Number(!isSound),
      verdict: finding,
    };
    const timer = setTimeout(() => onChange(next), reply ? REPLY_MS : 0);
    return () => clearTimeout(timer);
  }, [finding]);

  const table = { start, side: turn, moves: line };
  const path = winningPath(board, isOwnTurn ? opponentOf(turn) : turn);
  if (verdict && !verdict.isSound) {
    const takeBack = (): void => onChange({ line: line.slice(0, -1), misses });
    return (
      <PracticeTable
        {...table}
        moves={verdict.reply ? [...line, verdict.reply] : line}
        headline={words.board.wrong}
        detail={refutationOf(turn, verdict)}
        action={
          <button type="button" class="primary large" onClick={takeBack}>
            {words.board.retry}
          </button>
        }
      >
        {children}
      </PracticeTable>
    );
  }
  if (verdict && path) {
    const ending = { winner: path.side, reason: 'path', lane: path.lane, maxPlies: MAX_PLIES };
    return (
      <PracticeTable
        {...table}
        headline={words.board.solved}
        detail={labyrinthWords.status.ending(ending)}
        action={onward}
      >
        {children}
      </PracticeTable>
    );
  }

  const isThinking = !isOwnTurn || (needsOutlook && !looking.finding);
  const outlook = looking.finding?.outlook ?? verdict?.outlook ?? null;
  const hint =
    isHinted && looking.finding && words.board.hinted({ side: turn, lane: looking.finding.best.lane });
  const failure = (judging.isUnfetched || looking.isUnfetched) && words.board.failed;
  return (
    <PracticeTable
      {...table}
      headline={isThinking ? words.board.thinking : goalOf(task, played, outlook)}
      detail={failure || hint || (isThinking ? '' : newsOf(task, line, outlook))}
      onPush={isThinking ? undefined : (move) => onChange({ line: [...line, move], misses })}
    >
      {children}
      <button
        type="button"
        class="quiet small"
        disabled={isThinking || isHinted || awaitsHint}
        onClick={() => askForHint(attempt)}
      >
        {isCounted ? words.board.hint : words.board.freeHint}
      </button>
    </PracticeTable>
  );
}

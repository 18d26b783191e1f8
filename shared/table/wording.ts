import { tableWords } from '../words/en/table.js';
import type { Result } from './state.js';

const words = tableWords.status;

/** The headline of a result, for the player of `side` or for a watcher. `names` are by side. */
export function announceResult(
  { winner, reason }: Result,
  names: Record<string, string>,
  side: string | null,
): string {
  if (winner === null) return reason === 'no_show' || reason === 'called_off' ? words.noResult : words.draw;
  if (side === null) return words.wins({ side: names[winner] ?? winner });
  if (side === winner) return words.youWin;
  return reason === 'no_show' ? words.youMissed : words.youLose;
}

/** How the table ended a game of two, in one sentence for anybody. Empty if the game's own rules ended it. */
export function explainResult({ winner, reason, fault }: Result, names: Record<string, string>): string {
  const loser = Object.entries(names).find(([side]) => side !== winner)?.[1] ?? '';
  return words.ending({ winner: names[winner ?? ''] ?? null, loser, reason, fault });
}

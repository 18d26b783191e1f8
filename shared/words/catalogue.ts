import type { addedGameWords } from './en/added-game.js';
import type { boardWords } from './en/boards.js';
import type { clubWords } from './en/club.js';
import type { doorWords } from './en/door.js';
import type { duelWords } from './en/duel.js';
import type { fileWords } from './en/files.js';
import type { frameWords } from './en/frame.js';
import type { homeWords } from './en/home.js';
import type { labyrinthWords } from './en/labyrinth.js';
import type { meWords } from './en/me.js';
import type { nameWords } from './en/names.js';
import type { operatorWords } from './en/operator.js';
import type { pairingWords } from './en/pairing.js';
import type { passWords } from './en/passes.js';
import type { puzzleWords } from './en/puzzles.js';
import type { refusalWords } from './en/refusals.js';
import type { reviewWords } from './en/review.js';
import type { safetyWords } from './en/safety.js';
import type { tournamentWords } from './en/tournament.js';
import type { twistWords } from './en/twists.js';

/** The same messages with the same parameters, in any words. */
type Translated<English> = English extends string
  ? string
  : English extends (...params: infer Params) => infer Message
    ? (...params: Params) => Translated<Message>
    : { [Name in keyof English]: Translated<English[Name]> };

/** All that the page says, in the parts that it fetches. Another language must satisfy this. */
export interface Catalogue {
  addedGame: Translated<typeof addedGameWords>;
  boards: Translated<typeof boardWords>;
  club: Translated<typeof clubWords>;
  door: Translated<typeof doorWords>;
  duel: Translated<typeof duelWords>;
  files: Translated<typeof fileWords>;
  frame: Translated<typeof frameWords>;
  home: Translated<typeof homeWords>;
  labyrinth: Translated<typeof labyrinthWords>;
  me: Translated<typeof meWords>;
  names: Translated<typeof nameWords>;
  operator: Translated<typeof operatorWords>;
  pairing: Translated<typeof pairingWords>;
  passes: Translated<typeof passWords>;
  puzzles: Translated<typeof puzzleWords>;
  refusals: Translated<typeof refusalWords>;
  review: Translated<typeof reviewWords>;
  safety: Translated<typeof safetyWords>;
  tournament: Translated<typeof tournamentWords>;
  twists: Translated<typeof twistWords>;
}

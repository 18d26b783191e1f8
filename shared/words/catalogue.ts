import type { addedGameWords } from './en/added-game.js';
import type { boardWords } from './en/boards.js';
import type { clubWords } from './en/club.js';
import type { doorWords } from './en/door.js';
import type { duelWords } from './en/duel.js';
import type { fileWords } from './en/files.js';
import type { frameWords } from './en/frame.js';
import type { homeWords } from './en/home.js';
import type { labyrinthWords } from './en/labyrinth.js';
import type { labyrinthRuleWords } from './en/labyrinth-rules.js';
import type { ladderWords } from './en/ladder.js';
import type { meWords } from './en/me.js';
import type { nameWords } from './en/names.js';
import type { operatorWords } from './en/operator.js';
import type { pairingWords } from './en/pairing.js';
import type { passWords } from './en/passes.js';
import type { puzzleWords } from './en/puzzles.js';
import type { refusalWords } from './en/refusals.js';
import type { reviewWords } from './en/review.js';
import type { safetyWords } from './en/safety.js';
import type { tabWords } from './en/tabs.js';
import type { tournamentWords } from './en/tournament.js';
import type { twistWords } from './en/twists.js';

/** The same messages with the same parameters, in any words. */
type Translated<English> = English extends string
  ? string
  : English extends (...params: infer Params) => infer Message
    ? (...params: Params) => Translated<Message>
    : { [Name in keyof English]: Translated<English[Name]> };

/** All that the page says, in the parts that it fetches. Another language's file exports each of them. */
export interface Catalogue {
  addedGameWords: Translated<typeof addedGameWords>;
  boardWords: Translated<typeof boardWords>;
  clubWords: Translated<typeof clubWords>;
  doorWords: Translated<typeof doorWords>;
  duelWords: Translated<typeof duelWords>;
  fileWords: Translated<typeof fileWords>;
  frameWords: Translated<typeof frameWords>;
  homeWords: Translated<typeof homeWords>;
  labyrinthWords: Translated<typeof labyrinthWords>;
  labyrinthRuleWords: Translated<typeof labyrinthRuleWords>;
  ladderWords: Translated<typeof ladderWords>;
  meWords: Translated<typeof meWords>;
  nameWords: Translated<typeof nameWords>;
  operatorWords: Translated<typeof operatorWords>;
  pairingWords: Translated<typeof pairingWords>;
  passWords: Translated<typeof passWords>;
  puzzleWords: Translated<typeof puzzleWords>;
  refusalWords: Translated<typeof refusalWords>;
  reviewWords: Translated<typeof reviewWords>;
  safetyWords: Translated<typeof safetyWords>;
  tabWords: Translated<typeof tabWords>;
  tournamentWords: Translated<typeof tournamentWords>;
  twistWords: Translated<typeof twistWords>;
}

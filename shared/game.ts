// `duelhall/game`: all that a game's rules need.
export { z } from 'zod';
export { type Answer, type Refusal, refuse } from './protocol/answers.js';
export { check } from './protocol/refusals.js';
export { pick, type Random, seededRandom, shuffled } from './random.js';
export { defineGame, type Game, type GameDefinition } from './room/define-game.js';
export { type DoorEvent, type Doored, isWaiting, withDoor } from './room/door.js';
export {
  type DoorCommand,
  doorCommandSchema,
  doorEventSchema,
  keepingDoor,
  nameOnRemoval,
  namingSchema,
  refuseAtDoor,
} from './room/door-rules.js';
export {
  type Confirmation,
  type Fold,
  type Outcome,
  outcomeFor,
  type Status,
  type Summary,
  type Timed,
} from './room/game.js';
export { isRuling, matchRequestSchema, noShowOutcome, type Ruling, ruledOutcome } from './room/match.js';
export { cleanName, type Names, NO_HOST, nameOf, type PersonId } from './room/people.js';
export {
  accept,
  type Context,
  type Decision,
  type Download,
  type Draft,
  type Effect,
  type Glance,
  type OutcomeReport,
  type Referee,
  type Think,
  type Thinking,
} from './room/referee.js';
export { nameSchema, personIdSchema } from './room/schemas.js';
export type { RoomEvent } from './room/state.js';
export { checkGame, type GameCheck } from './seats/check-game.js';
export type { Seated } from './seats/rules.js';

/**
 * The types of each game by its name: `{state, event, setup, request, command}`.
 * A game adds itself here by declaration merging, so that the core names none. It must be declared in this very
 * module: merging into a re-export works only in some orders of imports.
 */
// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged into
export interface KnownGames {}

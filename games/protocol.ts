export type { KnownGames } from '../shared/game.js';
export {
  type Answer,
  ERROR_CODES,
  type ErrorCode,
  isWorthRetrying,
  type Refusal,
} from '../shared/protocol/answers.js';
export type {
  ClientToServer,
  Joined,
  Listing,
  Messages,
  Presence,
  ServerToClient,
  Successes,
} from '../shared/protocol/messages.js';
export { REACTIONS, type Reaction } from '../shared/protocol/messages.js';
export {
  authSchema,
  type Command,
  type CreateRequest,
  REQUEST_SCHEMAS,
  type Requests,
} from '../shared/protocol/requests.js';
export { normalizeCode, parseRoomLink } from '../shared/room/code.js';
export type { GameName, Outcome, Status } from '../shared/room/game.js';
export type { Names, PersonId } from '../shared/room/people.js';
export { roomCommandSchema, roomEventSchema } from '../shared/room/schemas.js';
export type { RoomEvent, RoomState } from '../shared/room/state.js';
export { isTurnOf, LEVELS, type Level, sideOf } from '../shared/table/state.js';
export type { Problem, Reading } from '../shared/text/reading.js';
export { entrantStandings, houseStandings } from './club/cup.js';
export { type ClubState, planKey, rosterOf } from './club/room/state.js';
export type { Squad } from './club/squads.js';
export type { Dueler, Roster, Standing } from './duel/dueler.js';
export { HOUSE_NAMES, HOUSES, type House } from './duel/dueler.js';
export type { DuelState } from './duel/room/fold.js';
export { readRoster, writeRoster } from './duel/roster-file.js';
export { playAll, type Round, standingsAfter, type Turn } from './duel/rules.js';
export { type Statistics, statisticsOf } from './duel/statistics.js';
export { transcriptText } from './duel/transcript.js';
export { applyEvent, summaryOf } from './folds.js';
export { GAME_SCHEMAS } from './index.js';
export {
  type Board,
  lanesOf,
  opponentOf,
  SIDES,
  type Side,
  TILES,
  type Tile,
} from './labyrinth/board.js';
export { readBoard, writeBoard } from './labyrinth/board-file.js';
export { type LabyrinthState, pushCommand } from './labyrinth/room/fold.js';
export {
  type Move,
  push,
  STRAIGHT_TILE,
  sideToMove,
  slideOf,
  winningPath,
} from './labyrinth/rules.js';
export type { SeasonState } from './season/room/state.js';
export { liveGameOf, type TournamentState } from './tournament/room/state.js';
export { standingsOf } from './tournament/standings.js';

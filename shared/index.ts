export { entrantStandings, houseStandings } from './games/club/cup.js';
export { type ClubState, planKey, rosterOf } from './games/club/room/state.js';
export type { Squad } from './games/club/squads.js';
export type { Dueler, Roster, Standing } from './games/duel/dueler.js';
export { HOUSE_NAMES, HOUSES, type House } from './games/duel/houses.js';
export type { DuelState } from './games/duel/room/fold.js';
export { readRoster, writeRoster } from './games/duel/roster-file.js';
export { playAll, type Round, standingsAfter, type Turn } from './games/duel/rules.js';
export { type Statistics, statisticsOf } from './games/duel/statistics.js';
export { transcriptText } from './games/duel/transcript.js';
export { applyEvent, summaryOf } from './games/folds.js';
export { GAME_SCHEMAS } from './games/games.js';
export {
  type Board,
  lanesOf,
  opponentOf,
  SIDES,
  type Side,
  TILES,
  type Tile,
} from './games/labyrinth/board.js';
export { readBoard, writeBoard } from './games/labyrinth/board-file.js';
export { type LabyrinthState, pushCommand } from './games/labyrinth/room/state.js';
export {
  type Move,
  push,
  STRAIGHT_TILE,
  sideToMove,
  slideOf,
  winningPath,
} from './games/labyrinth/rules.js';
export { liveGameOf, type TournamentState } from './games/tournament/room/state.js';
export { standingsOf } from './games/tournament/standings.js';
export {
  type Answer,
  ERROR_CODES,
  type ErrorCode,
  isWorthRetrying,
  type Refusal,
} from './protocol/answers.js';
export type {
  ClientToServer,
  Joined,
  Listing,
  Messages,
  Presence,
  ServerToClient,
  Successes,
} from './protocol/messages.js';
export { REACTIONS, type Reaction } from './protocol/reactions.js';
export {
  authSchema,
  type Command,
  type CreateRequest,
  REQUEST_SCHEMAS,
  type Requests,
} from './protocol/requests.js';
export { normalizeCode, parseRoomLink } from './room/code.js';
export type { GameName, Outcome, Status } from './room/game.js';
export type { KnownGames } from './room/index.js';
export type { Names, PersonId } from './room/people.js';
export { roomCommandSchema, roomEventSchema } from './room/schemas.js';
export type { RoomEvent, RoomState } from './room/state.js';
export { isTurnOf, LEVELS, type Level, sideOf } from './table/state.js';
export type { Problem, Reading } from './text/reading.js';

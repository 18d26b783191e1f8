// `duelhall/kit`: the parts that the bundled games are built from, beyond `duelhall/game`: the table, files and words.

export { freeName, freeNames } from './free-name.js';
export { itemAt, range } from './lists.js';
export { distinctNames } from './namesakes.js';
export { RefusedError, succeeds } from './protocol/answers.js';
export type { OwnPages, Presence } from './protocol/messages.js';
export type { Feat, Progress } from './protocol/people.js';
export { refuseFile, refuseFor } from './protocol/refusals.js';
export type { Command } from './protocol/requests.js';
export { MEMBER_CODE_LENGTH, normalizeCode } from './room/code.js';
export { isNameFixed, type Naming } from './room/door.js';
export type { GameName } from './room/game.js';
export { firstMoveMsSchema, moveLimitsWith } from './room/match.js';
export { isNickname, MAX_NAME_LENGTH, MAX_TITLE_LENGTH, nickname } from './room/people.js';
export type { Advert } from './room/referee.js';
export { schemaParts, titleSchema } from './room/schemas.js';
export { type InSeason, type Reporting, type SeasonEntryEvent, withSeason } from './room/season.js';
export {
  countingForSeason,
  type ListedMember,
  type MemberNews,
  memberCodeSchema,
  membersIn,
  type SeasonMessage,
  seasonEntryEventSchema,
  standIn,
} from './room/season-entry.js';
export { delayTable, describeTimeControl, timeLeft } from './table/clock.js';
export { decideAtTable, playerAt } from './table/decide.js';
export { applyToTable, openTable, replaceAtTable } from './table/fold.js';
export {
  computerMovesAt,
  computerToMove,
  endByWaiting,
  hearRuling,
  matchSeat,
  tableParts,
  timeIsUpAt,
} from './table/referee.js';
export { epochSchema, tableSchemas, timeControlSchema } from './table/schemas.js';
export {
  canSit,
  GRACE_MS,
  LEVELS,
  type Level,
  type Offer,
  opponentAwaySince,
  personIn,
  playersAt,
  type Seat,
  sideOf,
  statusOf,
  type Table,
  turnOf,
} from './table/state.js';
export { announceResult, explainResult } from './table/wording.js';
export { dealTeams, ranked, type TeamStanding, teamStandings } from './teams.js';
export { MAX_CLASS_LIST_BYTES, type Pupil, readClassList } from './text/class-list.js';
export {
  type Field,
  quoteField,
  SPACES,
  splitFields,
  spreadsheetCsv,
  withoutEmptyEnd,
} from './text/fields.js';
export { excerpt, isPrintable, printable, quoted } from './text/printable.js';
export {
  type Cause,
  cause,
  inLineOrder,
  isWithinSlips,
  type Problem,
  problemsFrom,
  type Reading,
  refusal,
} from './text/reading.js';
export { isRude } from './text/rudeness.js';
export { isComment, type Line, linesOf, openTextFile, type TextFile } from './text/text-file.js';
export { VERSION } from './version.js';
export type { Translated } from './words/catalogue.js';
export { frameWords, nameWords } from './words/en/frame.js';
export { memberWords, paperWords } from './words/en/members.js';
export { tableWords } from './words/en/table.js';
export {
  counted,
  dated,
  formatsFor,
  listed,
  minutesAndSeconds,
  number,
  plural,
  shortNumber,
  withHalves,
} from './words/format.js';

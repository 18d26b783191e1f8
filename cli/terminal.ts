// `duelhall/terminal`: what the command line lends to a game's own commands.

export { UserError } from '../server/base/errors.js';
export { builtPath } from '../server/base/settings.js';
export type { ArenaGame, Opening, Position, Replay, Sent, Side, Turn } from './arena/arena-game.js';
export { type Broadcast, type Observer, playContest } from './arena/contest.js';
export type { Entrant } from './arena/entrants.js';
export { type Pairing, type Plan, pairingsOf } from './arena/schedule.js';
export { openInBrowser, sendAll, serveLocally, surrenderIn } from './arena/show-game.js';
export { buildClass, type ClassOptions } from './class/build-class.js';
export { askForFile } from './file-prompt.js';
export { isFile, loadFile } from './load-file.js';
export { exitingIfStopped, showProgress } from './long-task.js';
export {
  type Command,
  classOption,
  drawSeed,
  jobsOption,
  levelOption,
  noSandboxOption,
  seedOption,
  wholeNumber,
} from './options.js';
export { paint, printLines, writeLines, writeText } from './output.js';
export { FAULT_PHRASES, type Fault, faultLines, problemLines, shown } from './programs/fault.js';
export type { Launch } from './programs/process-family.js';
export { forBatch, Program, type Question } from './programs/program.js';
export { runToEnd } from './programs/run-to-end.js';
export { Prompter } from './prompter.js';
export { Keyring } from './remote/keyring.js';
export { follow, type Identity, Visit } from './remote/visit.js';
export type { BotOptions, JoinOptions, TerminalGame } from './terminal-game.js';

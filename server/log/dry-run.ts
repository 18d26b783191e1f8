import type { Game } from '../../shared/room/define-game.js';
import { checkEvent } from '../../shared/room/define-game.js';
import type { PersonId } from '../../shared/room/people.js';
import type { OutcomeReport } from '../../shared/room/referee.js';
import { CORE_KEY, foldEvent, membersOf, type RoomState } from '../../shared/room/state.js';
import type { Identity } from '../base/identity.js';
import type { Entry, GameRow, OwedEffect, RecordChange } from '../store/store.js';
import { aidedGameAfter, playingIn, ratedGameOf, recordChangeOf, rowsOfEnding } from './record-changes.js';
import { type DryRun, isEventOf, type RoomLog } from './room-log.js';

interface Recipients {
  room: string;
  /** When the game began. */
  beganAt: number;
  /** Whether an embedding app wants results. */
  hasApp: boolean;
  userOf(person: PersonId): string | null;
}

/** What is owed if a game ended between these two states: its players' ratings, its result to the app, and its outcome to the room that made this one. */
function effectsOfEnding(
  game: Game,
  before: RoomState,
  after: RoomState,
  { room, beganAt, hasApp, userOf }: Recipients,
): OwedEffect[] {
  const outcome = (hasApp || after.parent || after.rated) && game.outcome(after.play);
  if (!outcome) return [];
  const { gameNumber } = game.summary(after.play);
  if (game.outcome(before.play) && game.summary(before.play).gameNumber === gameNumber) return [];
  const effects: OwedEffect[] = [];
  const rated = ratedGameOf(game, after, beganAt);
  if (rated) effects.push({ key: `${CORE_KEY}rating:${gameNumber}`, type: 'rate_game', ...rated });
  if (after.parent) {
    const message: OutcomeReport = { type: 'outcome', key: after.parentKey, gameNumber, outcome };
    effects.push({ key: `${CORE_KEY}report:${gameNumber}`, type: 'tell_room', room: after.parent, message });
  }
  if (hasApp && outcome.sides.length === 2) {
    const players = outcome.sides.map(({ person, score }) => ({
      person,
      user: person && userOf(person),
      score,
    }));
    const result = { key: `${room}:${gameNumber}`, room, game: game.name, gameNumber, players };
    effects.push({ key: `${CORE_KEY}result:${gameNumber}`, type: 'record_result', result });
  }
  return effects;
}

type Circumstances = Omit<Recipients, 'userOf' | 'beganAt'> & { sender?: Identity };

/** Folds entries that are not yet written, and adds their notes. A game that throws does so here, and stores nothing. */
export function dryRun(
  log: RoomLog,
  entries: Entry[],
  { room, hasApp, sender }: Circumstances,
): DryRun & { isMember: boolean; record?: RecordChange } {
  const { game, users, beganAt } = log;
  const [first] = entries;
  if (!first) throw new Error(`${game.name} accepted a change with no event`);
  const userOf = (person: PersonId): string | null =>
    users[person] ?? (person === sender?.person ? (sender.user ?? null) : null);
  const recipients = { room, beganAt, hasApp, userOf };
  let { state, aidedGame } = log;
  const ended: GameRow[] = [];
  for (const entry of entries) {
    const { event } = entry;
    if (event.type === 'created' || !isEventOf(game, event.type))
      throw new Error(`${event.type} is not one of the events of ${game.name}`);
    // What JSON can't hold must not reach the store, and a replay must see what this fold sees.
    if (game.freezesState !== false) Object.assign(entry, JSON.parse(JSON.stringify(entry)));
    checkEvent(game, entry.event, entry.seal);
    entry.json = JSON.stringify(entry.event);
    const before = state;
    state = foldEvent(game, before, entry.event);
    aidedGame = aidedGameAfter(game, aidedGame, entry.event, state);
    const effects = effectsOfEnding(game, before, state, recipients);
    if (effects.length > 0) entry.notes = { effects };
    ended.push(...rowsOfEnding(game, before, state, { aidedGame, beganAt, notes: entry.notes }));
  }
  const members = membersOf(game, state);
  const isMember = sender !== undefined && members.includes(sender.person);
  if (isMember && sender.user && !users[sender.person])
    first.notes = { ...first.notes, users: { [sender.person]: sender.user } };
  return {
    state,
    members,
    isMember,
    record: recordChangeOf(playingIn(game, log.state, log.members), playingIn(game, state, members), ended),
  };
}

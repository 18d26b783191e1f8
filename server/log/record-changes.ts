import { isSameList } from '../../shared/lists.js';
import type { Part, PastGame } from '../../shared/protocol/people.js';
import type { Game } from '../../shared/room/define-game.js';
import type { Outcome, Status } from '../../shared/room/game.js';
import type { PersonId } from '../../shared/room/people.js';
import { membersOf, type RoomEvent, type RoomState } from '../../shared/room/state.js';
import type { GameRow, Notes, RatedGame, RecordChange } from '../store/store.js';

// What a room's log means for its people's records. All of it is pure, so the tables can be rebuilt from the logs.

export const RESULTS: Record<number, PastGame['result']> = { 1: 'won', 0.5: 'drawn', 0: 'lost' };

const isCalledOff = (outcome: Outcome | null): boolean => outcome?.absent !== undefined;

/** Null unless two sides shared one point. A room that makes other rooms only adds up theirs. */
function twoSidesOf(game: Game, outcome: Outcome | null): Outcome['sides'] | null {
  if (outcome?.sides.length !== 2 || game.effects) return null;
  const { sides } = outcome;
  const sharesOnePoint = sides.every(
    ({ score }, side) => score in RESULTS && sides[1 - side]?.score === 1 - score,
  );
  return sides.some(({ person }) => person) && (sharesOnePoint || isCalledOff(outcome)) ? sides : null;
}

/** Null unless this state's game is over, and changes two people's ratings. */
export function ratedGameOf(game: Game, { rated, play, at }: RoomState, beganAt: number): RatedGame | null {
  const outcome = rated && (game.allHaveMoved ?? game.isPlayed)(play) ? game.outcome(play) : null;
  const [one, other] = (!isCalledOff(outcome) && twoSidesOf(game, outcome)) || [];
  if (!one?.person || !other?.person || one.person === other.person) return null;
  const sides = [one, other].map(({ person, score }) => ({ person: person as PersonId, score }));
  return { gameNumber: game.summary(play).gameNumber, beganAt, at, sides };
}

/** Gives each person's part in a state's game. */
export function partsIn(game: Game, { host, parent, rated, play }: RoomState): (person: PersonId) => Part {
  const players = new Set(game.players(play));
  const shared = {
    game: game.name,
    gameNumber: game.summary(play).gameNumber,
    rated: rated === true,
    facts: game.facts?.(play) ?? game.advertise(play).facts ?? {},
    ...(parent && { parent }),
  };
  return (person) => ({ ...shared, isHost: person === host, isPlayer: players.has(person) });
}

/** The number of the latest game that is no proof of anybody's skill, given that number before this event. */
export function aidedGameAfter(game: Game, before: number, event: RoomEvent, { play }: RoomState): number {
  if (!game.feat) return before;
  return event.type === 'pass_redeemed' || game.isAid?.(event, play) ? game.summary(play).gameNumber : before;
}

/** A row for each who took part, if a game ended between these two states. `notes` are those of the event between them. */
export function rowsOfEnding(
  game: Game,
  before: RoomState,
  after: RoomState,
  { aidedGame, beganAt, notes }: { aidedGame: number; beganAt: number; notes?: Notes },
): GameRow[] {
  const { status, gameNumber } = game.summary(after.play);
  if (status !== 'finished') return [];
  const earlier = game.summary(before.play);
  if (earlier.status === 'finished' && earlier.gameNumber === gameNumber) return [];

  const outcome = game.outcome(after.play);
  const sides = twoSidesOf(game, outcome);
  const calledOff = isCalledOff(outcome);
  const partOf = partsIn(game, after);
  const rated = notes?.effects?.some(({ type }) => type === 'rate_game') ?? false;
  const ending = { calledOff, reason: outcome?.reason ?? null, rated };
  const people = sides?.flatMap(({ person }) => person ?? []) ?? membersOf(game, after);
  return people.map((person) => {
    const own = sides?.find((side) => side.person === person);
    const result = (own && !calledOff && RESULTS[own.score]) || null;
    return {
      person,
      game: game.name,
      gameNumber,
      beganAt,
      at: after.at,
      opponent: sides?.find((side) => side !== own)?.person ?? null,
      feat: (result === 'won' && aidedGame !== gameNumber && game.feat?.(after.play)) || null,
      details: JSON.stringify({ ...partOf(person), ...ending, result }),
    };
  });
}

/** Between two games of a series, the room is still in play. */
export function statusOfRoom(game: Game, { play }: RoomState): Status {
  const { status } = game.summary(play);
  return status === 'finished' && game.goesOn?.(play) ? 'playing' : status;
}

/** Who has the room in play. */
export function playingIn(game: Game, state: RoomState, members = membersOf(game, state)): PersonId[] {
  return statusOfRoom(game, state) === 'finished' ? [] : members;
}

/** Undefined for an ordinary move, which writes nothing but its event. */
export function recordChangeOf(
  before: PersonId[],
  after: PersonId[],
  ended: GameRow[],
): RecordChange | undefined {
  if (isSameList(before, after) && ended.length === 0) return undefined;
  const [was, is] = [new Set(before), new Set(after)];
  return {
    ended,
    joined: after.filter((person) => !was.has(person)),
    left: before.filter((person) => !is.has(person)),
  };
}

import { isDeepStrictEqual } from 'node:util';
import { BUNDLED_GAMES } from '../../dist/games/index.js';
import { gamesByName } from '../../dist/server/options.js';
import { senderOf } from '../../dist/server/store/store.js';
import { deadlineOf, decide } from '../../dist/shared/room/decide.js';
import { personIdSchema } from '../../dist/shared/room/schemas.js';
import { foldEvent } from '../../dist/shared/room/state.js';
import league from './league.js';

export const GAMES = gamesByName([...BUNDLED_GAMES, league]);
export const applyEvent = (state, event) => foldEvent(GAMES.get(state?.game ?? event.game), state, event);

/**
 * Plays a log again, and gives the number of the first event that the rules would not have made, or null.
 * `sent` has `{person, command}` by receipt for every command that anybody sent.
 */
export function firstIllegalSeq(entries, sent) {
  let state = applyEvent(null, entries[0].event);
  const seals = new Map();
  for (let seq = 1; seq < entries.length; ) {
    const ahead = entries.slice(seq, seq + LONGEST_CHANGE);
    const { at } = ahead[0].event;
    const change =
      at >= state.at && possibleChanges(state, ahead, sent, seals).find((each) => leads(each, ahead));
    if (!change) return seq + 1;
    for (const { seal, ...event } of change.events) {
      if (seal) seals.set(seal.key, seal.data);
      state = applyEvent(state, { ...event, at });
    }
    seq += change.events.length;
  }
  return null;
}

/** A round's pairing, with what follows from it. */
const LONGEST_CHANGE = 8;

/** What the next command in the log, a deadline that is due, or an outage could have done here. */
function possibleChanges(state, ahead, sent, seals) {
  const { at, ...first } = ahead[0].event;
  const game = GAMES.get(state.game);
  const context = {
    now: at,
    host: state.host,
    names: {},
    unseal: (key) => seals.get(key) ?? undefined,
    // Who was in the room is in no log.
    hasCome: () => first.winner !== null,
  };
  const changes = first.type === 'delayed' && first.ms > 0 ? [{ events: [first] }] : [];

  // What comes of effects, here and in another room's message, is held against the other rooms' logs instead.
  if (first.type === 'effect_done') return [{ events: [first] }];

  const receipt = ahead.find((entry) => entry.receipt)?.receipt;
  const { person, command } = sent.get(receipt) ?? {};
  // A season's codes are drawn by lot. Who entered by which is held against the season's log instead.
  if (command?.type === 'add_members') return [{ events: [{ ...first, seal: ahead[0].seal }], receipt }];
  if (command?.code) {
    const { event } = ahead.find((entry) => entry.receipt);
    context.consulted = { room: { file: JSON.stringify({ members: [{ ...event, code: command.code }] }) } };
  }
  const decision = command && decide(game, state, command, person, context);
  if (decision?.ok) changes.push({ events: decision.events, receipt });

  if ((deadlineOf(game, state) ?? Infinity) <= at) {
    const computersMove = { lane: first.lane ?? 1, tile: first.tile ?? '+' };
    const thought = state.game === 'tournament' ? (first.pairings ?? null) : computersMove;
    changes.push({ events: game.onDeadline(state.play, context, thought) });
  }

  const heard = ahead.slice(0, ahead.findIndex((entry) => entry.receipt) + 1);
  if (receipt && !personIdSchema.safeParse(senderOf(receipt)).success)
    changes.push({ events: heard.map(({ event }) => event), receipt });
  return changes;
}

function leads({ events, receipt }, ahead) {
  const { at } = ahead[0].event;
  const entries = events.map(({ seal, ...event }, index) => ({
    event: { ...event, at },
    seal,
    receipt: index === events.length - 1 ? receipt : undefined,
  }));
  return isDeepStrictEqual(
    JSON.parse(JSON.stringify(entries)),
    ahead.slice(0, events.length).map(({ notes, ...entry }) => entry),
  );
}

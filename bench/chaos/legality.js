import { isDeepStrictEqual } from 'node:util';
import { REFEREES } from '../../dist/shared/games/referees.js';
import { deadlineOf, decide } from '../../dist/shared/room/decide.js';
import { applyEvent } from '../../dist/shared/room/state.js';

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

/** A takeback of two moves, each with its increment. */
const LONGEST_CHANGE = 4;

/** What the next command in the log, a deadline that is due, or an outage could have done here. */
function possibleChanges(state, ahead, sent, seals) {
  const { at, ...first } = ahead[0].event;
  const context = { now: at, host: state.host, names: {}, unseal: (key) => seals.get(key) ?? undefined };
  const changes = first.type === 'delayed' && first.ms > 0 ? [{ events: [first] }] : [];

  const receipt = ahead.find((entry) => entry.receipt)?.receipt;
  const { person, command } = sent.get(receipt) ?? {};
  const decision = command && decide(state, command, person, context);
  if (decision?.ok) changes.push({ events: decision.events, receipt });

  if ((deadlineOf(state) ?? Infinity) <= at) {
    const computersMove = { lane: first.lane ?? 1, tile: first.tile ?? '+' };
    changes.push({ events: REFEREES[state.game].onDeadline(state.play, context, computersMove) });
  }
  return changes;
}

function leads({ events, receipt }, ahead) {
  const { at } = ahead[0].event;
  const entries = events.map(({ seal, ...event }, index) => ({
    event: { ...event, at },
    seal,
    receipt: index === events.length - 1 ? receipt : undefined,
  }));
  return isDeepStrictEqual(JSON.parse(JSON.stringify(entries)), ahead.slice(0, events.length));
}

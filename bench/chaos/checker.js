import { isDeepStrictEqual } from 'node:util';
import { idempotencyKeyOf } from '../../dist/server/store/store.js';
import { effectProblems } from './effects.js';
import { applyEvent, firstIllegalSeq } from './legality.js';

const isSame = (one, other) => isDeepStrictEqual(one, JSON.parse(JSON.stringify(other ?? null)));

/**
 * Holds what each witness was told against the stored logs. Gives every problem as `{kind, detail}`, where the
 * kind is missing, doubled, reordered or illegal.
 */
export function checkRecords(records, rooms, results) {
  const logs = new Map(rooms.map(({ code, entries }) => [code, entries]));
  const logOf = (room) => logs.get(room) ?? [];
  const told = records.flatMap((record) =>
    [
      ...commandProblems(record, logOf),
      ...streamProblems(record, logOf),
      ...handOverProblems(record, logOf),
    ].map(([kind, detail]) => [kind, `${record.name}: ${detail}`]),
  );
  return [...roomProblems(records, logs), ...effectProblems(rooms, results), ...told].map(
    ([kind, detail]) => ({ kind, detail }),
  );
}

function* roomProblems(records, logs) {
  const created = new Set(records.flatMap(({ created }) => created));
  const sent = new Map(
    records.flatMap(({ person, commands }) =>
      commands.map(({ id, command }) => [idempotencyKeyOf(person, id), { person, command }]),
    ),
  );
  for (const code of created) if (!logs.has(code)) yield ['missing', `room ${code} was made, and is gone`];
  for (const [code, entries] of logs) {
    if (!created.has(code) && !entries[0].event.parent)
      yield ['doubled', `room ${code} is one more than was asked for`];
    const seq = firstIllegalSeq(entries, sent);
    if (seq !== null) yield ['illegal', `event ${seq} of ${code} follows from no command and no deadline`];
  }
}

function* commandProblems({ person, commands }, logOf) {
  for (const { room, id, command, answers } of commands) {
    const what = `${command.type} (id ${id}) in ${room}`;
    const receipt = idempotencyKeyOf(person, id);
    const places = logOf(room).flatMap((entry, index) => (entry.receipt === receipt ? index + 1 : []));
    if (places.length > 1) yield ['doubled', `${what} is in the log at ${places.join(' and ')}`];
    for (const seq of new Set(answers)) {
      if (seq === null && places.length > 0) yield ['illegal', `${what} was refused, and is in the log`];
      if (seq !== null && !places.includes(seq))
        yield [
          places.length > 0 ? 'reordered' : 'missing',
          `${what} was acknowledged as ${seq}, and isn't there`,
        ];
    }
  }
}

function* eventProblems(room, seq, event, logOf) {
  const log = logOf(room);
  if (isSame(event, log[seq - 1]?.event)) return;
  const kind = log.some((entry) => isSame(event, entry.event)) ? 'reordered' : 'missing';
  yield [kind, `saw ${event.type} as event ${seq} of ${room}, and it isn't there`];
}

/** On one connection, each event after a join's answer comes once and in order. No answer goes back in time. */
function* streamProblems({ messages }, logOf) {
  const streams = new Map();
  for (const { connection, isJoin, room, seq, events = [], snapshot } of messages) {
    const before = streams.get(room);
    const since = seq - events.length;
    if (isJoin && seq < before?.seq) yield ['missing', `${room} went back from ${before.seq} to ${seq}`];
    if (!isJoin && before?.connection !== connection)
      yield ['reordered', `events of ${room} came before the join`];
    else if (!isJoin && since !== before.seq)
      yield [since < before.seq ? 'doubled' : 'missing', `${room} went on from ${since}, not ${before.seq}`];
    streams.set(room, { connection, seq });

    for (const [index, event] of events.entries())
      yield* eventProblems(room, since + index + 1, event, logOf);
    const fold = (state, { event }) => applyEvent(state, event);
    if (snapshot && !isSame(snapshot, logOf(room).slice(0, seq).reduce(fold, null)))
      yield ['missing', `the snapshot of ${room} at ${seq} is not what the log gives`];
  }
}

/** Across connections too, the library hands each event on once and in order. */
function* handOverProblems({ handedOn }, logOf) {
  const reached = new Map();
  for (const { room, seq, event } of handedOn) {
    const expected = (reached.get(room) ?? seq - 1) + 1;
    if (seq !== expected)
      yield [seq < expected ? 'doubled' : 'missing', `was handed ${seq} of ${room}, not ${expected}`];
    reached.set(room, seq);
    yield* eventProblems(room, seq, event, logOf);
  }
}

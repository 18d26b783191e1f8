import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { expect, onTestFinished } from 'vitest';
import { foldChecked, GAMES } from './events.js';
import { EMPTY_BOARD, sampleRoster } from './samples.js';

export const newToken = () => `token-${randomUUID()}`;

/** So slow that only `step` plays a round. */
export const NEVER_MS = 60 * 60_000;

/** A stock socket.io client, as an outside program would use it. Rejects if the handshake is refused. */
export async function connectPeer(
  url: string,
  auth: object = { token: newToken() },
  transport: string | string[] = 'websocket',
) {
  const socket = io(url, { auth, transports: [transport].flat(), forceNew: true, reconnection: false });
  const streams = new Map();
  const heard: { name: string; message }[] = [];
  const gaps: object[] = [];
  onTestFinished(() => {
    socket.disconnect();
    expect(gaps).toEqual([]);
    for (const { snapshot, events } of streams.values())
      if (GAMES.has(snapshot?.game)) foldChecked(snapshot, events);
  });

  socket.onAny((name, message) => heard.push({ name, message }));
  socket.on('room:events', (message) => {
    const stream = streams.get(message.room);
    if (stream?.seq !== message.seq - message.events.length) return gaps.push(message);
    stream.seq = message.seq;
    return stream.events.push(...message.events);
  });
  await new Promise((resolve, reject) => socket.once('connect', resolve).once('connect_error', reject));

  const ask = (name: string, ...payload) => socket.emitWithAck(name, ...payload);

  async function create(request: object): Promise<string> {
    const answer = await ask('room:create', request);
    expect(answer).toEqual({ ok: true, room: expect.any(String) });
    return answer.room;
  }

  return {
    socket,
    auth,
    ask,
    heard,
    messages: (wanted: string) => heard.filter(({ name }) => name === wanted).map(({ message }) => message),
    createDuel: (more = {}) =>
      create({ game: 'duel', roster: sampleRoster('game1'), tickMs: NEVER_MS, ...more }),
    createLabyrinth: (more = {}) =>
      create({ game: 'labyrinth', board: EMPTY_BOARD, opponent: 'human', ...more }),
    command: (room: string, type: string, fields = {}) =>
      ask('room:command', { room, id: randomUUID(), type, ...fields }),
    /** Gives the answer, which then keeps `seq` and `events` up to date. A gap or a repeat fails the test. */
    join: (room: string, since?: number) =>
      new Promise((resolve) =>
        socket.emit('room:join', { room, since }, (answer) => {
          if (!answer.ok) return resolve(answer);
          const stream = { ...answer, answer, events: [...(answer.events ?? [])] };
          stream.state = () => foldChecked(answer.snapshot ?? null, stream.events);
          stream.reach = (seq: number) => expect.poll(() => stream.seq).toBeGreaterThanOrEqual(seq);
          streams.set(answer.room, stream);
          resolve(stream);
        }),
      ),
  };
}

/** A Labyrinth on the empty board with two people seated, at seq 2. Neither has joined. */
export async function seatTwo(url: string, request = {}) {
  const red = await connectPeer(url, { token: newToken(), name: 'Red player' });
  const blue = await connectPeer(url, { token: newToken(), name: 'Blue player' });
  const room = await red.createLabyrinth(request);
  expect(await blue.command(room, 'sit', { side: 'blue' })).toEqual({ ok: true, seq: 2 });
  /** Red heads for its win in lane 7, at ply 12, and Blue does nothing about it. */
  const push = (ply: number, more = {}) =>
    ply % 2 === 0
      ? red.command(room, 'push', { ply, lane: 7, tile: '|', ...more })
      : blue.command(room, 'push', { ply, lane: 1, tile: '-', ...more });
  return { red, blue, room, push };
}

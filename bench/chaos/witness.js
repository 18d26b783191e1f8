import { connect, RefusedError } from '../../dist/client/index.js';
import { personOf } from '../../dist/server/base/identity.js';
import { faultyProxy } from '../../scripts/faulty-proxy.js';

const ACK_PACKET = 3;

/** One person on the client library, behind a network of their own, who writes down all that they are told. */
export async function startWitness(name, serverUrl) {
  const token = `the secret of ${name}`;
  const network = await faultyProxy(serverUrl);
  const hall = connect(network.url, {
    token,
    name,
    socket: { transports: ['websocket'], reconnectionDelay: 50, reconnectionDelayMax: 300 },
  });
  const record = {
    name,
    person: personOf(token),
    /** The codes of the rooms that they were told they had made. */
    created: [],
    /** `{room, id, command, answers}`, where each answer is a seq, or null for a refusal. */
    commands: [],
    /** Joins' answers and `room:events`, as they came off the wire: `{connection, isJoin, room, seq, events | snapshot}`. */
    messages: [],
    /** What the library then handed on: `{room, seq, event}`. */
    handedOn: [],
  };

  // Below the library, which would hide a gap or a repeat by joining again.
  let connection = 0;
  const { io: manager } = hall.link.socket;
  manager.on('open', () => connection++);
  manager.on('packet', ({ type, data }) => {
    if (data?.[0] === 'room:events') record.messages.push({ connection, isJoin: false, ...data[1] });
    else if (type === ACK_PACKET && 'you' in data.at(-1)) {
      const { room, seq, events, snapshot } = data.at(-1);
      record.messages.push({ connection, isJoin: true, room, seq, events, snapshot });
    }
  });

  async function send(sent) {
    const { room, id, command, answers } = sent;
    try {
      answers.push((await hall.link.request('room:command', { ...command, room, id })).seq);
    } catch (error) {
      if (!(error instanceof RefusedError) || error.code === 'internal') throw error;
      if (hall.status !== 'closed') answers.push(null);
    }
  }

  const witness = {
    record,
    network,
    /** The room that they are following. */
    room: null,
    async create(request) {
      record.created.push(await hall.create(request));
      return record.created.at(-1);
    },
    async follow(code) {
      witness.room?.leave();
      witness.room = await hall.join(code);
      witness.room.on('event', (event, seq) => record.handedOn.push({ room: code, seq, event }));
    },
    command({ room = witness.room.code, ...command }) {
      record.commands.push({
        room,
        id: `${record.commands.length}`,
        command,
        answers: [],
      });
      return send(record.commands.at(-1));
    },
    /** Sends one of their successful commands again, as a client that had lost the answer would. */
    async repeat(random) {
      const sent = record.commands.at(-1 - Math.floor(random() * 20));
      if (sent?.answers[0]) await send(sent);
    },
    close() {
      hall.close();
      network.close();
    },
  };
  return witness;
}

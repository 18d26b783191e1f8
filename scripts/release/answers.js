import { io } from 'socket.io-client';
import { tokenOf } from './rooms.js';

const FILES = 'state transcript roster.txt results.csv results.json standings.csv standings.json board.csv';

export async function answerOf(url) {
  const response = await fetch(url);
  const type = response.headers.get('content-type');
  const text = Buffer.from(await response.arrayBuffer()).toString();
  return { status: response.status, type, body: type.includes('json') ? JSON.parse(text) : text };
}

/** For each room: its whole log as the guest is sent it, and every route that answers, for each of its games. */
export async function answersOf(url, rooms) {
  const socket = io(url, { auth: { token: tokenOf('guest') }, forceNew: true });
  const answers = {};
  for (const [name, room] of Object.entries(rooms)) {
    const { events, names, sealed, you } = await socket.emitWithAck('room:join', { room, since: 0 });
    const path = `/api/rooms/${room}`;
    const { gameNumber } = (await answerOf(url + path)).body;
    const routes = {};
    for (const query of ['', ...Array.from({ length: gameNumber }, (_, at) => `?game=${at + 1}`)])
      for (const file of ['', ...FILES.split(' ').map((each) => `/${each}`)]) {
        const answer = await answerOf(url + path + file + query);
        if (answer.status === 200) routes[path + file + query] = answer;
      }
    answers[name] = { room, events, names, sealed, you, routes };
  }
  socket.close();
  return answers;
}

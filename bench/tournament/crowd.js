// The watchers of a tournament's wall. They are a process of their own, as real ones have their own devices.
import { constants, setPriority } from 'node:os';
import { range } from '../../dist/shared/lists.js';
import { ask, openSocket } from '../support/sockets.js';
import { quantile } from '../support/statistics.js';

setPriority(constants.priority.PRIORITY_LOW);
const [url, room, count] = process.argv.slice(2);
process.on('disconnect', () => process.exit());

let lags = [];
let mostInASecond = 0;

/** A board's clock says when its last move was made, and the server shares this machine's time. */
function watch(socket) {
  let arrivals = [];
  socket.onAny((_name, { boards = {} }) => {
    const now = Date.now();
    arrivals = [...arrivals.filter((time) => time > now - 1000), now];
    mostInASecond = Math.max(mostInASecond, arrivals.length);
    const moves = Object.values(boards).flatMap((board) => board?.view.clock.runningSince ?? []);
    if (moves.length > 0) lags.push(now - Math.min(...moves));
  });
  return socket;
}

const sockets = [];
for (const _ of range(Number(count))) sockets.push(watch(await openSocket(url)));

process.on('message', async (order) => {
  const figures = [quantile(lags, 0.99), quantile(lags, 1), mostInASecond];
  for (const socket of sockets) await ask(socket, order === 'watch' ? 'room:join' : 'room:leave', { room });
  [lags, mostInASecond] = [[], 0];
  process.send(figures);
});
process.send('ready');

// Somebody else's program. It is type-checked against the installed package, and then run.
import { connect, newSecret, RefusedError } from 'duelhall/client';
import { accept, defineGame, type Seated, z } from 'duelhall/game';
import { pushCommand, type Side, transcriptText } from 'duelhall/protocol';
import { type RunningServer, serve } from 'duelhall/server';

type Total = { total: number };
type Add = { type: 'add'; amount: number };
type Added = { type: 'added'; amount: number };

declare module 'duelhall/game' {
  interface KnownGames {
    adding: { state: Seated<Total>; event: Added; setup: unknown; request: object; command: Add };
  }
}

const adding = defineGame<Total, Added, Add>({
  name: 'adding',
  seats: 1,
  commands: { add: { amount: z.int() } },
  events: { added: { amount: z.int() } },
  begin: () => ({ total: 0 }),
  decide: (_state, { amount }) => accept({ type: 'added', amount }),
  apply: ({ total }, { amount }) => ({ total: total + amount }),
});

const server: RunningServer = await serve({
  host: '127.0.0.1',
  port: 0,
  data: 'consumer-data',
  games: [adding],
});
const hall = connect(server.url, { token: newSecret() });

const duel = await hall.join(
  await hall.create({ game: 'duel', roster: 'Harry G 10 9 5', tickMs: 20 }),
  'duel',
);
await duel.send({ type: 'start' });
const { roster, rounds } = (await duel.until(({ play }) => play.phase === 'finished')).play;
console.log(transcriptText(roster, rounds).includes('Gryffindor: 1'));

const room = await hall.join(await hall.create({ game: 'labyrinth', opponent: 'easy' }), 'labyrinth');
// @ts-expect-error Only real types, and not `any`, know that there is no such tile.
await room.send(pushCommand(room.state.play, { lane: 2, tile: '*' })).catch((error) => {
  console.log(error instanceof RefusedError && error.code);
});
await room.send({ type: 'surrender' });
const winner: Side | null | undefined = room.state.play.result?.winner;
console.log(winner);

const sum = await hall.join(await hall.create({ game: 'adding' }), 'adding');
await sum.send({ type: 'add', amount: 2 });
console.log(sum.state.play.total);

hall.close();
await server.close();

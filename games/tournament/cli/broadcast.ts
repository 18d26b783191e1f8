import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Hall, type LiveRoom, newSecret } from 'duelhall/client';
import type { Game } from 'duelhall/game';
import { accept, type Decision, type Draft } from 'duelhall/game';
import { itemAt, range, refuseFor } from 'duelhall/kit';
import type { ArenaGame, Entrant, Sent, Side } from 'duelhall/terminal';
import {
  type Broadcast,
  type Observer,
  openInBrowser,
  type Pairing,
  type Plan,
  pairingsOf,
  playContest,
  printLines,
  sendAll,
  serveLocally,
  surrenderIn,
  UserError,
} from 'duelhall/terminal';
import { roundsFor } from '../games.js';
import { tournament } from '../room/referee.js';
import { effects } from '../room/rounds.js';
import type { TournamentEvent } from '../room/schemas.js';
import { gameOfKey, type TournamentState } from '../room/state.js';
import { pairRoundRobin } from '../schedules.js';

/** Each is two programs at once. */
const MOST_BOARDS = 32;
/** A break between rounds lasts as long as this many moves. */
const MOVES_IN_A_BREAK = 15;
const DAY_MS = 24 * 60 * 60_000;

/** The same games as without a wall, in rounds in which nobody plays twice. */
function roundsOf(plan: Plan): Pairing[][] {
  const { entrants, gamesEachPair } = plan;
  const lineup = [...entrants.keys()];
  const keyOf = (one: number, other: number | null): string => [one, other].sort().join();
  const byPair = new Map<string, Pairing[]>();
  for (const pairing of pairingsOf(plan)) {
    const key = keyOf(entrants.indexOf(pairing.red), entrants.indexOf(pairing.blue));
    byPair.set(key, [...(byPair.get(key) ?? []), pairing]);
  }
  return range(gamesEachPair).flatMap((game) =>
    range(roundsFor('round_robin', lineup.length), 1).map((round) =>
      pairRoundRobin(lineup, round, new Set(lineup)).map(({ red, blue }) =>
        itemAt(byPair.get(keyOf(red, blue)) ?? [], game),
      ),
    ),
  );
}

/** A tournament that follows these rounds and their openings, and that nobody else can enter. */
function conducted(rounds: Pairing[][], entrants: Entrant[], game: ArenaGame): Game {
  const games = rounds.flat();
  const numberOf = (entrant: Entrant): number => entrants.indexOf(entrant) + 1;
  return {
    ...tournament,
    decide(state: TournamentState, command: { type: string }, sender, context): Decision<unknown> {
      if (state.stage !== 'entry' && command.type !== 'rule') return refuseFor('forbidden', 'entry_over');
      return command.type === 'start'
        ? accept({ type: 'started', lineup: entrants.map(numberOf), rounds: rounds.length })
        : tournament.decide(state, command, sender, context);
    },
    onDeadline: ({ round }: TournamentState): Draft<TournamentEvent>[] => [
      {
        type: 'paired',
        round: round + 1,
        pairings: itemAt(rounds, round).map(({ red, blue }) => ({
          red: numberOf(red),
          blue: numberOf(blue),
        })),
      },
    ],
    effects: (state: TournamentState) =>
      effects(state).map((effect) => {
        const request = game.requestFor(itemAt(games, gameOfKey(effect.key)).opening.start);
        return effect.type === 'create_room'
          ? { ...effect, request: { ...effect.request, ...request } }
          : effect;
      }),
  };
}

export async function openBroadcast(plan: Plan, paceMs: number): Promise<Broadcast> {
  const { entrants, game } = plan;
  if (entrants.length > 2 * MOST_BOARDS)
    throw new UserError(`--watch takes up to ${2 * MOST_BOARDS} entrants.`);
  const rounds = roundsOf(plan);
  const served = await game.served();
  const server = await serveLocally([served, conducted(rounds, entrants, game)]);
  const host = connect(server.url, { token: newSecret(), name: 'The arena' });
  const breakMs = MOVES_IN_A_BREAK * paceMs;
  const code = await host.create({
    game: 'tournament',
    each: { game: served.name },
    format: 'round_robin',
    breakMs,
    firstMoveMs: DAY_MS,
  });
  const room = await host.join(code, 'tournament');
  const halls = new Map<Entrant, Hall>();
  for (const entrant of entrants) {
    const hall = connect(server.url, { token: newSecret() });
    halls.set(entrant, hall);
    const entry = await hall.join(code, 'tournament');
    await entry.send({ type: 'enter', name: entrant.name, bot: true });
    entry.leave();
  }
  await room.send({ type: 'start' });
  const link = `${server.url}/r/${code}`;
  printLines([`Watch at ${link}`, `For a projector: ${link}?view=projector`], process.stderr);
  await openInBrowser(link);

  const games = rounds.flat();
  const boards = new Map<Pairing, Record<Side, LiveRoom>>();
  const send = (pairing: Pairing, commands: Sent[]): Promise<void> =>
    sendAll(boards.get(pairing) as Record<Side, LiveRoom>, commands);
  async function onStart(pairing: Pairing): Promise<void> {
    const index = games.indexOf(pairing);
    const { play } = await room.until((state) => Boolean(state.play.games[index]?.room));
    const join = (side: Side): Promise<LiveRoom> =>
      (halls.get(pairing[side]) as Hall).join(play.games[index]?.room ?? '');
    boards.set(pairing, { red: await join('red'), blue: await join('blue') });
    await send(pairing, game.commandsFor(pairing.opening.start, []));
  }

  return {
    async play(conditions, onEnd): Promise<void> {
      const observer: Observer = {
        onStart,
        async onMove(pairing, moves): Promise<void> {
          await Promise.all([
            send(pairing, game.commandsFor(pairing.opening.start, moves).slice(-1)),
            sleep(paceMs),
          ]);
        },
        async onEnd(pairing, record): Promise<void> {
          await onEnd(pairing, record);
          await send(pairing, surrenderIn(record));
          if (record.blueFault)
            await room.send({ type: 'rule', game: games.indexOf(pairing), result: 'none' });
          for (const seat of Object.values(boards.get(pairing) ?? {})) seat.leave();
          boards.delete(pairing);
        },
      };
      for (const round of rounds)
        if (!conditions.stop.aborted)
          await playContest(round.values(), { ...conditions, jobs: round.length }, observer);
      if (!conditions.stop.aborted) await room.until(({ play }) => play.stage === 'finished');
    },
    async close(stop): Promise<void> {
      if (process.stdout.isTTY && !stop.aborted) {
        printLines([`The wall and the replays stay at ${link} until you press Ctrl-C.`], process.stderr);
        await once(stop, 'abort');
      }
      for (const hall of [host, ...halls.values()]) hall.close();
      await server.close();
    },
  };
}

import { accept, defineGame, personIdSchema, refuse, z } from 'duelhall/game';

/** A game that lives on effects: each challenge makes a Labyrinth room, whose outcome comes back as a score. */
export default defineGame({
  name: 'league',
  commands: { enter: {}, challenge: {} },
  events: {
    entered: { person: personIdSchema },
    challenged: {},
    scored: { room: z.string(), scores: z.array(z.number()) },
  },
  begin: ({ host }) => ({ players: [host], rooms: [], scores: [] }),
  players: ({ players }) => players,
  decide({ players }, { type }, person) {
    const hasTwo = players.length === 2;
    if (type === 'challenge')
      return hasTwo ? accept({ type: 'challenged' }) : refuse('stale', 'alone', 'Nobody has entered.');
    return hasTwo || players.includes(person)
      ? refuse('forbidden', 'full', 'It is full.')
      : accept({ type: 'entered', person });
  },
  apply(state, { type, person, room, scores }) {
    if (type === 'entered') return { ...state, players: [...state.players, person] };
    if (type === 'challenged') return { ...state, rooms: [...state.rooms, null] };
    return { ...state, scores: [...state.scores, { room, scores }] };
  },
  effects: ({ players, rooms }) =>
    rooms.map((_, number) => ({
      key: String(number),
      type: 'create_room',
      request: { game: 'labyrinth' },
      players,
    })),
  confirm: (state, { key, room }) => ({ ...state, rooms: state.rooms.with(Number(key), room) }),
  hear: (_state, { outcome }, room) => [
    { type: 'scored', room, scores: outcome.sides.map(({ score }) => score) },
  ],
});

// npx duelhall --game examples/eights/game.js
import { accept, defineGame, outcomeFor, refuse, shuffled, z } from 'duelhall/game';
import looks from './looks.js';

const CARDS = [...'♠♥♦♣'].flatMap((suit) => [...'23456789TJQKA'].map((rank) => rank + suit));
const card = z.enum(CARDS);
const fits = (card, top) => card[0] === '8' || card[0] === top[0] || card[1] === top[1];

// A hand is for its seat alone, and the deck for nobody. The state has only what all can see.
const sealHand = (seat, data) => ({ audience: `seat:${seat}`, key: `hand:${seat}`, data });
const sealDeck = (data) => ({ audience: null, key: 'deck', data });

export default defineGame({
  name: 'eights',
  ...looks,
  seats: { min: 2, max: 5 },
  commands: { play: { card }, draw: {} },
  events: { dealt: { top: card }, played: { card }, drew: {}, passed: {} },
  begin: () => ({ top: null, counts: [], deck: 0, turn: 0, passes: 0 }),

  onStart({ seats }, { random }) {
    const [top, ...deck] = shuffled(CARDS, random);
    const hands = seats.map((_, seat) => sealHand(seat, deck.splice(0, 5)));
    return [{ type: 'dealt', top, seal: [...hands, sealDeck(deck)] }];
  },

  turn: (state) => state.turn,
  legalMoves({ top }, seat, sealed) {
    const playable = sealed[`hand:${seat}`].filter((card) => fits(card, top));
    return playable.length > 0 ? playable.map((card) => ({ type: 'play', card })) : [{ type: 'draw' }];
  },

  decide({ top, turn }, { type, card }, _sender, { unseal }) {
    const [hand, [next, ...deck]] = [unseal(`hand:${turn}`), unseal('deck')];
    const rest = hand.filter((each) => each !== card);
    if (type === 'play')
      return hand.includes(card) && fits(card, top)
        ? accept({ type: 'played', card, seal: sealHand(turn, rest) })
        : refuse('forbidden', 'no_fit', 'Play a card of the same suit or rank, or an eight.');
    if (hand.some((each) => fits(each, top))) return refuse('forbidden', 'must_play', 'You can play a card.');
    if (!next) return accept({ type: 'passed' });
    return accept({ type: 'drew', seal: [sealHand(turn, [...hand, next]), sealDeck(deck)] });
  },

  apply(state, { type, top, card }) {
    const { seats, counts, deck, turn, passes } = state;
    if (type === 'dealt') return { ...state, top, counts: seats.map(() => 5), deck: 51 - 5 * seats.length };
    const next = { ...state, turn: (turn + 1) % seats.length, passes: 0 };
    if (type === 'played') return { ...next, top: card, counts: counts.with(turn, counts[turn] - 1) };
    if (type === 'drew') return { ...next, deck: deck - 1, counts: counts.with(turn, counts[turn] + 1) };
    return { ...next, passes: passes + 1 };
  },

  outcome({ seats, counts, passes }) {
    if (counts.includes(0)) return outcomeFor(seats, counts.indexOf(0), 'out');
    return passes === seats.length ? outcomeFor(seats, null, 'blocked') : null;
  },
});

function showCard(element, card) {
  element.className = /[♥♦]/.test(card) ? 'playing-card red' : 'playing-card';
  element.textContent = card.replace('T', '10');
  return element;
}

export default function view(element, room, { words }) {
  const add = (parent, tag, className) =>
    parent.appendChild(Object.assign(document.createElement(tag), { className }));
  const [counts, pile, hand] = ['counts', 'pile', 'hand'].map((name) => add(element, 'div', name));
  const [deck, top] = [add(pile, 'button', 'playing-card deck'), add(pile, 'span', '')];
  deck.onclick = () => room.send({ type: 'draw' });

  return (state, { canMove, isPast }) => {
    top.hidden = state.top === null;
    counts.replaceChildren();
    for (const [seat, count] of state.counts.entries()) {
      const player = add(counts, 'p', seat === state.turn ? 'next' : '');
      add(player, 'b', '').textContent = count;
      add(player, 'bdi', '').textContent = room.names[state.seats[seat]] ?? `${words.player} ${seat + 1}`;
    }
    deck.textContent = state.deck > 0 ? `${words.draw} ${state.deck}` : top.hidden ? '8' : words.pass;
    deck.disabled = !canMove;
    showCard(top, state.top ?? '');
    // Only the present hand is known, so a replay shows none.
    hand.replaceChildren();
    for (const card of (!isPast && room.sealed[`hand:${state.seats.indexOf(room.you)}`]) || []) {
      const button = showCard(add(hand, 'button', ''), card);
      button.setAttribute('aria-disabled', !canMove);
      button.onclick = () => room.send({ type: 'play', card });
    }
  };
}

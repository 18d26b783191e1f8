function showCard(element, card) {
  element.className = /[♥♦]/.test(card) ? 'playing-card red' : 'playing-card';
  element.textContent = card.replace('T', '10');
  return element;
}

export default function view(element, room) {
  const [counts, pile, hand] = ['p', 'div', 'div'].map((tag) =>
    element.appendChild(document.createElement(tag)),
  );
  const [deck, top] = ['button', 'span'].map((tag) => pile.appendChild(document.createElement(tag)));
  deck.className = 'playing-card deck';
  deck.onclick = () => room.send({ type: 'draw' });

  return (state, { canMove, isPast }) => {
    counts.textContent = state.counts.map((count, seat) => `Player ${seat + 1}: ${count}`).join(' · ');
    deck.textContent = state.deck > 0 ? `Draw (${state.deck})` : 'Pass';
    deck.disabled = !canMove;
    pile.hidden = state.top === null;
    showCard(top, state.top ?? '');
    // Only the present hand is known, so a replay shows none.
    const cards = (!isPast && room.sealed[`hand:${state.seats.indexOf(room.you)}`]) || [];
    hand.replaceChildren(
      ...cards.map((card) => {
        const button = showCard(document.createElement('button'), card);
        button.setAttribute('aria-disabled', !canMove);
        button.onclick = () => room.send({ type: 'play', card });
        return button;
      }),
    );
  };
}

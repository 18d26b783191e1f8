export default async function view(element, room, { widgets, signal, place }) {
  if (place !== 'room') return () => element.replaceChildren(`A board on the ${place}`);
  const { h, render, GameRoom } = await widgets();
  signal.addEventListener('abort', () => render(null, element));
  return ({ nods }, props) => {
    const cards = h('section', { class: 'card nods' }, `${nods.length} nods`);
    const board = ({ canMove }) =>
      h('button', { disabled: !canMove, onClick: () => room.send({ type: 'nod' }) }, 'Nod');
    render(h(GameRoom, { ...props, cards }, board), element);
  };
}

view.places = ['room'];

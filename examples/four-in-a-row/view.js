export default function view(element, room, { words }) {
  const buttons = Array.from({ length: 7 }, (_, column) => {
    const button = document.createElement('button');
    button.append(...Array.from({ length: 6 }, () => document.createElement('span')));
    button.onclick = () => room.send({ type: 'drop', column });
    return button;
  });
  element.append(...buttons);

  return ({ columns, last }, { canMove }) =>
    buttons.forEach((button, column) => {
      const discs = columns[column];
      const names = discs.map((seat) => words.discs[seat]);
      button.setAttribute('aria-label', [`${words.column} ${column + 1}`, ...names].join(', '));
      button.setAttribute('aria-disabled', !canMove || discs.length === 6);
      for (const [row, cell] of [...button.children].entries()) {
        cell.dataset.seat = discs[row] ?? '';
        cell.classList.toggle('last', column === last && row === discs.length - 1);
      }
    });
}

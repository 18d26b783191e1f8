const MARKS = ['X', 'O'];

/** Runs once. The function that it gives draws a state: the present one, or one of the replay's. */
export default function view(element, room) {
  const buttons = Array.from({ length: 9 }, (_, cell) => {
    const button = document.createElement('button');
    button.onclick = () => room.send({ type: 'mark', cell });
    return button;
  });
  element.append(...buttons);

  return ({ cells }, { canMove }) =>
    buttons.forEach((button, cell) => {
      button.textContent = MARKS[cells[cell]] ?? '';
      button.dataset.mark = button.textContent;
      button.setAttribute('aria-label', `Cell ${cell + 1}: ${button.textContent || 'empty'}`);
      button.setAttribute('aria-disabled', !canMove || cells[cell] !== null);
    });
}

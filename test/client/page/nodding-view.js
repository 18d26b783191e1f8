export default function view(element, room) {
  const button = element.appendChild(document.createElement('button'));
  button.textContent = 'Nod';
  button.onclick = () => room.send({ type: 'nod' });
  return (_state, { canMove }) => {
    button.disabled = !canMove;
  };
}

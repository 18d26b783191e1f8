// What report.html carries inside it. The colours are those of the rooms.

export const STYLES = `
:root { color-scheme: light dark; --page: #f3e9d4; --card: #fbf5e6; --edge: #d6c5a0; --ink: #2b2016; --soft: #66553e;
  --gold: #845408; --warning: #a3261c; --flag: #eadebf; --red: #c0392f; --blue: #2a62b8; }
@media (prefers-color-scheme: dark) {
  :root { --page: #140e17; --card: #211823; --edge: #3d2f3c; --ink: #f4ead6; --soft: #bfae9c;
    --gold: #f0c068; --warning: #ff9a8a; --flag: #342834; --red: #d5483c; --blue: #3b7bdb; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; }
main { max-width: 56rem; margin: auto; padding: 2rem 1rem; }
h1, h2, h3 { margin: 0; font-family: "Iowan Old Style", Palatino, Georgia, serif; line-height: 1.2; }
h1 { font-size: 2.25rem; color: var(--gold); }
p { margin: 0.5rem 0; }
p, h2, output, tbody th { overflow-wrap: anywhere; }
section { margin-top: 1rem; padding: 1.25rem; background: var(--card); border: 1px solid var(--edge); border-radius: 0.625rem;
  break-inside: avoid; scroll-margin: 1rem; overflow-x: auto; }
a { color: inherit; text-decoration-color: var(--gold); text-underline-offset: 0.2em; }
.soft, thead { color: var(--soft); }
strong, small, .losing output { color: var(--warning); }
small { display: block; font-weight: normal; }
pre { margin: 0.5rem 0 0; padding: 0.75rem; background: var(--page); border-radius: 0.375rem; font-size: 0.8125rem; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
thead { font-size: 0.8125rem; }
th, td { padding: 0.5rem 0.6rem; text-align: right; vertical-align: baseline; white-space: nowrap; }
tr > :first-child { width: 1%; text-align: center; }
tr > :nth-child(2) { min-width: 10rem; text-align: left; white-space: normal; }
tbody tr { border-top: 1px solid var(--edge); }
td.points { font-weight: bold; color: var(--gold); }
figure { display: grid; grid-template: auto 1fr / auto 1fr; gap: 0.5rem 1.5rem; margin: 1.25rem 0 0; }
.board { grid-area: 1 / 1 / 3; display: grid; grid-template-columns: repeat(var(--columns), 1fr); gap: 3px; width: 18rem; align-self: start; }
.board:empty { display: none; }
figcaption, .player { grid-column: 2; }
.player { align-self: end; }
output { display: block; min-height: 3em; margin-bottom: 0.5rem; }
.controls { display: flex; gap: 0.5rem; margin-bottom: 0.5rem; }
input { flex: 1; min-width: 0; accent-color: var(--gold); }
button { min-width: 2.75rem; min-height: 2.75rem; padding: 0 1rem; font: inherit; color: inherit; background: var(--flag);
  border: 1px solid var(--edge); border-radius: 0.5rem; cursor: pointer; }
@media (max-width: 44rem) {
  .more { display: none; }
  pre { white-space: pre-wrap; overflow-wrap: anywhere; }
  figure { display: flex; flex-direction: column; }
  .board, .player { width: 100%; max-width: 24rem; align-self: center; }
}
`;

export const SCRIPT = `
for (const figure of document.querySelectorAll('figure')) {
  const frames = JSON.parse(figure.dataset.frames);
  const [board, slider, caption] = ['.board', 'input', 'output'].map((part) => figure.querySelector(part));
  const show = () => {
    const frame = frames[slider.value];
    const cells = frame.cells ? frame.cells.split(',') : [];
    const isLosing = slider.value === figure.dataset.losing;
    board.style.setProperty('--columns', Math.sqrt(cells.length));
    board.replaceChildren(...cells.map((className) => Object.assign(document.createElement('i'), { className })));
    caption.textContent = (isLosing ? 'The losing move. ' : '') + frame.caption;
    figure.classList.toggle('losing', isLosing);
  };
  slider.oninput = show;
  for (const button of figure.querySelectorAll('button'))
    button.onclick = () => {
      slider.value = button.dataset.step ? Number(slider.value) + Number(button.dataset.step) : figure.dataset.losing;
      show();
    };
  show();
}
`;

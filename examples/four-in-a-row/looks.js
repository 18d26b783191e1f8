// How the game looks, and what it says in each language.
export default {
  title: 'Four in a row',
  description: 'Drop discs into the columns. Four in a line wins.',
  view: new URL('view.js', import.meta.url),
  styles: new URL('view.css', import.meta.url),
  seatNames: ['Rings', 'Dots'],
  picture({ columns }) {
    const discs = columns.flatMap((seats, x) =>
      [0, 1, 2, 3, 4, 5].map(
        (y) =>
          `<circle cx="${x + 0.5}" cy="${6 - y}" r="0.42" fill="${['#d5483c', '#e9b44c'][seats[y]] ?? '#140e17'}"/>`,
      ),
    );
    const holes = columns.flatMap((seats, x) =>
      seats.map((seat, y) =>
        seat === 0 ? `<circle cx="${x + 0.5}" cy="${6 - y}" r="0.2" fill="#140e17"/>` : '',
      ),
    );
    return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 7 7"><rect y="0.4" width="7" height="6.2" rx="0.3" fill="#2a62b8"/>${[...discs, ...holes].join('')}</svg>`;
  },
  words: {
    en: { column: 'Column', discs: ['ring', 'dot'], four: 'Four in a row.', full: 'The board is full.' },
    de: {
      title: 'Vier in einer Reihe',
      description: 'Wirf Steine in die Spalten. Vier in einer Linie gewinnen.',
      seatNames: ['Ringe', 'Punkte'],
      column: 'Spalte',
      discs: ['Ring', 'Punkt'],
      four: 'Vier in einer Reihe.',
      full: 'Das Brett ist voll.',
      column_full: 'Diese Spalte ist voll.',
    },
  },
};

// How the game looks, and what it says in each language.
export default {
  title: 'Four in a row',
  description: 'Drop discs into the columns. Four in a line wins.',
  view: new URL('view.js', import.meta.url),
  styles: new URL('view.css', import.meta.url),
  seatNames: ['Rings', 'Dots'],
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

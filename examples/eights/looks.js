// How the game looks, and what it says.
export default {
  title: 'Eights',
  description:
    'Two to five play. Follow the suit or the rank, or play an eight. The first with no cards wins.',
  view: new URL('view.js', import.meta.url),
  styles: new URL('view.css', import.meta.url),
  words: {
    en: {
      player: 'Player',
      draw: 'Draw',
      pass: 'Pass',
      out: 'The last card is down.',
      blocked: 'Nobody can play.',
    },
  },
};

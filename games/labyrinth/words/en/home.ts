type Rung = { level: string; board: string };

/** What the game says on the home page and on a person's own. */
export const labyrinthHomeWords = {
  playFriend: 'Play a friend',
  card: "Slide tiles to build a path across the board, and to break your opponent's. Play a friend or the computer.",
  rated: 'A rated Labyrinth. 3+2 is 3 minutes each, and 2 seconds a move.',
  puzzles: { title: 'Puzzles' },
  ladder: {
    title: 'The ladder',
    lead: 'Beat the computer on each board, with no takebacks.',
    done: 'You have beaten every level on every board.',
    playComputer: 'Play the computer',
    states: { beaten: 'Beaten', next: 'Next', open: 'Play' },
    button: ({ state, level, board }: Rung & { state: string }) => `${state}: ${level} on ${board}`,
  },
};

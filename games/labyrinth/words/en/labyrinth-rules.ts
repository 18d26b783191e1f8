/** The Labyrinth's rules, as its page explains them. */
export const labyrinthRuleWords = {
  red: ({ red }: { red: string }) =>
    `${red} moves first, pushes tiles up from the bottom, and wins with an unbroken line from bottom to top in one column.`,
  blue: ({ blue }: { blue: string }) =>
    `${blue} pushes in from the left, and wins with an unbroken line from left to right in one row.`,
  cross:
    "A cross serves both sides. Grey tiles were there at the start, and slide like any other. Anybody's tiles count in a path, so you can complete your opponent's.",
  lock: 'A new tile shoves those ahead of it, even off the far edge. A lock never moves: pushing one forfeits the turn.',
  endings: ({ maxPlies }: { maxPlies: number }) =>
    `A push that completes both paths wins for the mover. A game is drawn by agreement, when a position stands a third time, or after ${maxPlies} turns. Clocks start once both sides have moved.`,
  lesson: 'Learn it on the board, in a minute',
  keysTitle: 'Keys:',
  enterKey: 'Enter',
  keys: ({ lanes, tiles, enter }: { lanes: string; tiles: string; enter: string }) =>
    `${lanes} or the arrows choose a lane, ${tiles} choose a tile, and ${enter} pushes.`,
};

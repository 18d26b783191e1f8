type Name = { name: string };

/** What the page says around a game that brings its own view. */
export const addedGameWords = {
  waiting: 'Waiting for players',
  toMove: ({ name }: Name) => `${name} is to move`,
  draw: 'A draw',
  over: 'The game is over',
  youWin: 'You win',
  wins: ({ name }: Name) => `${name} wins`,
  sit: 'Take a seat',
  openSeat: 'Open seat',
  player: ({ number }: { number: number }) => `Player ${number}`,
  seat: ({ name, isYou }: Name & { isYou: boolean }) => (isYou ? `${name}, you` : name),
  rematch: 'Rematch',
  acceptRematch: 'Accept the rematch',
  rematchOffered: 'Rematch offered',
  step: ({ step, last }: { step: number; last: number }) => `Step ${step} of ${last}`,
  noView: 'This game has no view. It is played by programs.',
  viewFailed: ({ failure }: { failure: string }) => `This game's view has failed: ${failure}`,
};

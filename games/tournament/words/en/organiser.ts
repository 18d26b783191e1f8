/** What only the dialogs for planning a tournament, and a start time, say. */
export const organiserWords = {
  printPairings: 'Print the pairings',
  first: 'Moves first',
  second: 'Moves second',
  byRating: 'By rating',
  bySeason: 'By the season’s table',
  teamNames: 'The teams’ names, with commas between them',
  dealing:
    'Everybody is dealt to these teams afresh, so that they are even. With no names, there are no teams. Tap a name later to move that person.',
  deal: 'Deal evenly',
  pairings: 'Pairings',
  board: 'Board',
  result: 'Result',
  title: 'Title (optional)',
  startsAt: 'Start by itself at (optional)',
  startsIn: ({ time }: { time: string }) => `Starts in ${time}`,
  overdue: 'It starts as soon as two have entered.',
  calendar: 'Add to calendar',
  untitled: 'Tournament',
  seeding:
    'Tap the names in order, best first. The others follow in the order of entry. The best two can meet only in the final.',
  saveSeeds: 'Save the order',
  minutes: 'Minutes of pairing',
  finals: 'Finals for the best',
  noFinals: 'None',
  thirdPlace: 'Play for third place',
};

/** What only the dialogs for planning a tournament, and a start time, say. */
export const organiserWords = {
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

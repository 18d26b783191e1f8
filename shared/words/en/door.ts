import { counted } from '../format.js';

type Name = { name: string };

/** Who may enter a club night or a tournament, and under what name. */
export const doorWords = {
  legend: 'Names',
  namings: { typed: 'Typed', approved: 'Approved by you', generated: 'Generated' },
  explained: {
    typed: 'People type a name. One that looks rude in English waits for you.',
    approved: 'Nobody else sees a name until you let its owner in. Only you can change it afterwards.',
    generated: 'Each newcomer gets a name such as Amber Fox. Only you can change it.',
  },
  waiting: ({ count }: { count: number }) => `Waiting for you (${count})`,
  onlyYou: 'Only you see these names. Choose one to correct it.',
  flagged: 'looks rude',
  admit: 'Let in',
  admitName: ({ name }: Name) => `Let in ${name}`,
  admitAll: 'Let in all that look fine',
  turnAway: 'Turn away',
  turnAwayName: ({ name }: Name) => `Turn away ${name}`,
  removed: ({ count }: { count: number }) => `Removed (${count})`,
  undo: 'Undo',
  undoName: ({ name }: Name) => `Undo the removal of ${name}`,
  asName: 'Everybody will see this name.',
  undoing:
    'They get their points back, and play again from the next round or tournament. Everybody will see this name.',
  youWait: 'The host has your name, and nobody else sees it yet. Wait to be let in, or try another.',
  youAreTurnedAway: 'The host has turned that name down. Try another.',
  giveBack: 'Give their place back',
  giveBackTitle: ({ name }: Name) => `Give ${name} their place back`,
  givingBack: ({ name, minutes }: Name & { minutes: number }) =>
    `Show this to ${name} alone: whoever opens it takes their place and points. It works once, within ${counted(minutes, 'minute')}. If they have entered a second time, that entry is withdrawn.`,
  givenBack: ({ name }: Name) => `${name} has their place back.`,
};

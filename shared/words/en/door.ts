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

/** Moving to another device by a private link. */
export const passWords = {
  hereAlready: 'You are here already',
  forAnother: 'You already take part in this room on this device. A private link is for opening on another.',
  spentTitle: 'This link no longer works',
  spent:
    'This private link has been used, replaced or has expired, so you are watching. For a new one, choose “Move to another device” on the device that you play on, or ask the host.',
  ask: 'Carry on here?',
  askAs: ({ name }: { name: string }) => `Carry on here as ${name}?`,
  yes: 'Carry on here',
  no: 'Just watch',
  moving: 'This private link moves your seat or your hosting to this device. The other one goes on watching.',
  arrived: 'You are now on this device.',
  keepIt: 'Keep this link to yourself.',
  lasts: ({ minutes }: { minutes: number }) =>
    `Whoever opens it takes your place in this room. It works once, within ${counted(minutes, 'minute')}.`,
  link: 'Private link',
  renew: 'Cancel this link and make another',
  spentHere:
    'This private link has been used, replaced or has expired. You keep the place that you have on this device.',
  replacing: ({ name }: { name: string }) =>
    `You get your earlier place back, with its points. Your second entry, as ${name}, is withdrawn.`,
};

import { counted } from '../format.js';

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

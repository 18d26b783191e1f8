/** Sharing a device with another player, and a result with anybody. */
export const sharingWords = {
  guest: {
    title: 'Who else is playing here?',
    lead: 'They take the open seat or the computer’s, and you pass this device between you. The game is not rated.',
    name: 'Friend',
    sit: 'Sit down',
  },
  savePicture: 'Save as a picture',
};

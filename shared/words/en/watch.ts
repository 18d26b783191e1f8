/** The channel, the boards on the home page, and the other opponents for a seek that finds nobody. */
export const watchWords = {
  title: 'Watch',
  live: 'Live',
  demo: 'Demonstration',
  others: 'Also in play',
  nothingLive: 'No listed game is in play. The next one appears here by itself.',
  nothingListed: 'This hall lists no rooms. To watch one, ask for its link.',
  playYourself: 'Play or host a game',
  unpaired: {
    nobody: 'Nobody has come yet.',
    friend: 'Get a link for a friend',
    computer: 'Try the computer',
  },
};

type Rung = { rung: string };

/** The boards' names, and what a game against the computer says of its rung. A room loads these without the home page's words. */
export const ladderWords = {
  boards: {
    cloister: 'Cloister',
    pinwheel: 'Pinwheel',
    whirlpool: 'Whirlpool',
    compass: 'Compass',
    lantern: 'Lantern',
    vault: 'Vault',
  },
  rung: ({ level, board }: { level: string; board: string }) => `${level} on ${board}`,
  atStake: ({ rung }: Rung) => `A win earns the ladder’s rung ${rung}.`,
  beaten: ({ rung }: Rung) => `You have beaten the ladder’s rung ${rung}.`,
  unbeaten: ({ rung }: Rung) => `The ladder’s rung ${rung} is still to beat.`,
  spoiled:
    "This game doesn't count for the ladder: a move was taken back, or a seat changed hands or devices.",
  askSpoil: 'Take back your move?',
  spoiling: 'This game then no longer counts for the ladder.',
  yesSpoil: 'Yes, take it back',
};

type Gap = { gap: string };
type Name = { name: string };

/** What a game on the wall means for the standings. A `gap` is in points. */
export const stakeWords = {
  title: 'For the title',
  third: 'For third place',
  next_round: 'For the next round',
  bothLead: 'Both top the standings',
  bothBehind: ({ gap }: Gap) => `Both are ${gap} off first place`,
  leads: ({ name }: Name) => `Defending first place: ${name}`,
  behind: ({ name, gap }: Name & Gap) => `${gap} off first place: ${name}`,
  upset: 'An upset!',
};

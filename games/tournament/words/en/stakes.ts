type Gap = { gap: string };
type Name = { name: string };

/** What a game on the wall means for the standings. A `gap` is in points. */
export const stakeWords = {
  title: 'For the title',
  third: 'For third place',
  next_round: 'For the next round',
  bothLead: 'Both share the lead',
  bothBehind: ({ gap }: Gap) => `Both are ${gap} off the lead`,
  leads: ({ name }: Name) => `Defending the lead: ${name}`,
  behind: ({ name, gap }: Name & Gap) => `${gap} off the lead: ${name}`,
  upset: 'An upset!',
};

/** The duel that is about to happen. */
export const comingWords = {
  next: ({ name, rival }: { name: string; rival: string }) => `Next: ${name} meets ${rival}`,
};

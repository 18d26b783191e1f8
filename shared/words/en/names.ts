/** Names for those who gave none. The transcript and the downloads always use these English ones. */
export const nameWords = {
  guest: 'A guest',
  /** For an entrant whose name was erased when they were removed. */
  nameless: 'Entrant',
  /** `house` is its letter. */
  computer: ({ house, member }: { house: string; member: number }) => `Computer ${house}${member}`,
  dueler: ({ name, member }: { name: string; member: number }) => `${name} ${member}`,
};

/** What the server writes into a page before any script runs: mostly the tab's title. */
export const tabWords = {
  room: ({ game, host }: { game: string; host: string | null }) => `${game}, hosted by ${host ?? 'a guest'}`,
  titles: {
    watch: 'Watch',
    me: 'Your page',
    operator: 'Operator',
    missing: 'Not found',
  },
  noPage: 'No page here',
  needsScript: 'duelhall needs JavaScript.',
};

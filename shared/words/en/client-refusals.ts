/** The refusals that the client library makes by itself. Every page loads these, and the rest only on demand. */
export const clientRefusalWords = {
  no_such_room: 'There is no room with that code.',
  connection_closed: 'The connection was closed.',
  left_room: 'You have left the room.',
  deleted_meanwhile: 'The room was deleted.',
  too_large_to_send: 'That is too large to send. The limit is 1 MB.',
  other_version: 'The server runs an older duelhall. Upgrade it, or use the same version here.',
  other_game: ({ room, game, wanted }: { room: string; game: string; wanted: string }): string =>
    `Room ${room} is a ${game} room, not a ${wanted} room.`,
};

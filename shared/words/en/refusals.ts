import { counted, dateAndTime } from '../format.js';
import { clientRefusalWords } from './client-refusals.js';

const nameOf = (side: string): string => side.charAt(0).toUpperCase() + side.slice(1);
const HOUSES = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
type House = keyof typeof HOUSES;
type Offer = 'draw' | 'takeback' | 'rematch';

/** By a refusal's `reason`. Programs depend on these names, so none is ever renamed. */
export const refusalWords = {
  // Seasons
  unknown_member_code: 'No member has that code. Check your slip, or ask your teacher.',
  too_many_member_codes: 'Too many wrong codes have been tried. Wait a moment.',
  no_season: 'This room is in no season, so it takes no codes.',
  not_your_season: 'You host no season with that code.',
  out_of_event: 'You have left this event, or were removed from it. Only the host can let you back in.',
  no_such_member: 'That member is not in the season.',
  no_such_event: 'That event is not in the season.',
  season_full: ({ most }: { most: number }): string => `A season holds up to ${most} members.`,
  host_is_no_member: 'You host this season, so you cannot also sign in as a member.',
  one_cup_in_season: 'In a season each cup is its own event. Make the next one on the season’s page.',

  // The server and the connection
  ...clientRefusalWords,
  too_many_guesses: 'Too many unknown room codes have come from your address. Wait a moment.',
  too_much_stored: 'Your address has stored too much today. Try again in a few hours.',
  too_many_rooms: 'Your address has made too many rooms. Wait a moment.',
  too_many_rooms_in_use: 'This server has too many rooms in use to make another. Try again soon.',
  bad_game_number: "game: expected a game's number, from 1.",
  no_such_file: ({ files }: { files: string[] }): string => `This room offers ${files.join(', ')}.`,
  no_file_yet: ({ file }: { file: string }): string => `There is no ${file} yet.`,
  no_such_game: ({ gameNumber }: { gameNumber: number }): string => `This room has no game ${gameNumber}.`,
  room_deleted: 'This room has been deleted.',
  log_full: 'This room has had all the play that it can hold. Make a new one.',
  host_only_deletes: 'Only the host can delete the room.',
  store_unavailable: "The server can't use its store just now. Try again.",
  server_failed: 'The server failed at that request. Its log has the cause.',
  unknown_request: ({ requests }: { requests: string[] }): string =>
    `Unknown event. The requests are ${requests.join(', ')}.`,
  too_many_requests: 'This socket is sending too many requests. Slow down.',
  too_deep: 'That request is nested too deeply.',
  server_stopping: 'This server is stopping. Try again.',
  too_large: ({ bytes }: { bytes: number }): string =>
    `That request is too large. The limit is ${counted(bytes, 'byte')}.`,
  needs_token:
    "This needs a token, in the handshake's auth or as Authorization: Bearer. Without one you can only watch.",
  too_many_commands: 'You are sending commands too fast. Slow down.',
  too_many_joined: 'This socket has joined too many rooms. Leave one first.',
  too_many_reactions: 'Wait a moment before reacting again.',
  not_joined: 'Join the room before reacting in it.',
  server_full: 'This server is full. Try again soon.',
  too_many_connections: 'Your address has too many connections open.',
  too_many_from_address: 'Your address is sending too many requests. Wait a moment.',
  signed_out: 'This device has been signed out.',
  unknown_recovery: 'That recovery link is unknown, or has been replaced.',
  too_many_devices: ({ most }: { most: number }): string =>
    `You have ${counted(most, 'device')} already. Sign one out first.`,
  identity_is_apps: 'This service leaves signing in and out to the app around it.',
  progress_full: ({ keys, numbers }: { keys: number; numbers: number }): string =>
    `Progress holds at most ${counted(keys, 'key')} and ${counted(numbers, 'number')}.`,
  bad_fields: ({ causes }: { causes: string }): string => causes,
  no_such_puzzle: ({ count }: { count: number }): string =>
    `A puzzle is daily, or a number from 1 to ${count}.`,
  no_such_route: 'There is no such route.',
  bad_json: ({ cause }: { cause: string }): string => `The body must be a JSON object: ${cause}`,
  needs_json_type: 'With a login, a request must have the Content-Type application/json.',
  bad_since: ({ seq }: { seq: number }): string =>
    `since and Last-Event-ID: expected an event's number, from 0 to ${seq}.`,
  origin_not_allowed: 'This origin is not allowed.',
  malformed: 'That request is malformed.',
  not_signed_in: 'Sign in first.',
  blocked: ({ until }: { until: number }): string =>
    `This server's operator has blocked you, or your network, until ${dateAndTime(until)}.`,
  needs_host_password: 'Making a room on this server needs its password for hosts.',
  wrong_host_password: 'That is not the password for hosts.',
  wrong_secret: "That is not the operator's secret.",
  too_many_tries: 'Too many wrong passwords have come from your address. Wait a moment.',
  unlisted_by_operator: "This server's operator has taken the room off the list.",
  room_has_parent: ({ parent }: { parent: string }): string =>
    `This game is part of room ${parent}, and is deleted with it.`,
  bad_block_target: "Only a person's id or an IP address can be blocked.",
  not_blocked: 'There is no block on that.',
  not_reported: 'There are no reports of that room.',
  game_not_loaded: ({ game }: { game: string }): string =>
    `This is a room of ${game}, a game that this server has not loaded. The room is kept, and opens once it has.`,
  unknown_event: ({ type }: { type: string }): string =>
    `This room holds an event of the type ${type}, which this server doesn't know. The room is kept, and opens after an upgrade.`,

  // Every room
  member_only: 'Only the host and the players can do that.',
  name_locked: 'The host has chosen your name in this room.',
  name_is_hosts: 'In this room, only the host can change your name.',
  name_is_parents: 'Your name here is the one that you entered under. Change it where you entered.',
  name_filtered: "This room's filter stops that name. If it is really yours, the host can give it to you.",
  name_unfit: "That name can't be shown to strangers. Choose another.",
  door_crowded: 'Too many people are waiting for the host. Try again soon.',
  not_waiting: 'That person is neither waiting nor removed.',
  own_pass_only: 'Here you can make a private link only for yourself.',
  no_place: 'That person has no place in this room.',
  host_only_hands_over: 'Only the host can hand over hosting.',
  new_host_absent: 'The new host must take part in the room.',
  host_only_lists: 'Only the host can list or unlist the room.',
  pass_spent: 'This private link has been used or has expired. Make a new one.',
  already_member: 'You already take part in this room here. Open the link on the other device.',
  host_only: 'Only the host can do that.',
  bad_file: ({ text }: { problems: object[]; count: number; text: string }): string => text,
  no_matches: ({ game }: { game: string }): string => `A room of ${game} can't be made for these players.`,
  hears_nothing: 'That room takes no messages from other rooms.',
  room_owes: 'This room still has a result or a message to hand on. Try again soon.',

  // Duels and club nights
  not_deploying: 'Deployment is not open.',
  no_squad: 'You have no squad in this tournament.',
  wrong_squad_size: ({ expected, sent }: { expected: number; sent: number }): string =>
    `squad: expected ${counted(expected, 'dueler')}, not ${sent}`,
  wrong_squad_energy: ({ expected, sent }: { expected: number; sent: number }): string =>
    `squad: the energies must add up to ${expected}, not ${sent}`,
  wrong_dueler_energy: ({ least, most }: { least: number; most: number }): string =>
    `In this tournament each dueler must have from ${least} to ${most} energy.`,
  lane_closed: ({ lane }: { lane: number }): string => `In this tournament lane ${lane} is closed.`,
  too_many_duelers: ({
    size,
    most,
    cause,
  }: {
    size: number;
    most: number;
    cause: 'room' | 'squads' | House;
  }): string => {
    const advice =
      cause === 'room'
        ? 'The room is full.'
        : cause === 'squads'
          ? 'Choose smaller squads.'
          : `${HOUSES[cause]} is full: choose a smaller house.`;
    return `With the houses level that makes ${size} duelers, and a room takes ${most}. ${advice}`;
  },
  barred: 'The host has removed you from this club night.',
  entry_closed: 'The host has closed entry.',
  house_fixed: 'You can change house between tournaments.',
  no_such_entrant: ({ entrant }: { entrant: number }): string => `There is no entrant ${entrant}.`,
  tournament_in_play: 'Wait for this tournament to end.',
  cup_played_out: "The cup's tournaments have all been played.",
  no_entrants: 'Nobody has entered yet.',
  cup_cannot_end: 'A cup can end only after a tournament.',
  cup_not_over: 'This cup is not over.',
  no_tournament: 'No tournament is being played.',
  replay_too_soon: 'A replay has to wait for the end.',
  tournament_over: 'The tournament is over.',
  already_running: 'The tournament is already running.',
  not_running: 'The tournament is not running.',
  earlier_tournament: 'That was meant for an earlier tournament.',
  predictions_closed: 'Predictions are closed until the next tournament.',
  predictions_full: ({ most }: { most: number }): string => `This room takes ${most} predictions at most.`,
  roster_fixed: 'The roster can change only before the start.',
  not_begun: 'The tournament has not begun.',
  host_only_steers: 'Only the host can steer the tournament.',

  // Tournaments
  tournament_full: ({ most }: { most: number }): string =>
    `This tournament is full: it takes ${most} entrants.`,
  entry_over: 'All the rounds are drawn, so you can only watch this tournament.',
  not_entered: 'You have not entered this tournament.',
  removed_from_tournament: 'The host has removed you from this tournament.',
  no_rest_in_knockout: 'Nobody can sit out a round of a knockout.',
  too_few_entrants: 'A tournament needs at least two entrants.',
  no_such_match: ({ game }: { game: number }): string => `This tournament has no game ${game} to rule on.`,
  ruling_too_late: 'The bracket has moved on from that game, so that ruling comes too late.',
  break_over: 'That break is over.',
  no_such_level: ({ levels }: { levels: string[] }): string =>
    levels.length > 0 ? `level: expected one of ${levels.join(', ')}` : 'This game has no computer player.',

  // Games with seats
  no_such_lane: ({ lanes, lane }: { lanes: number; lane: number }): string =>
    `lane: expected 1 to ${lanes}, not ${lane}`,
  wrong_ply: ({ sent, ply }: { sent: number; ply: number }): string =>
    `That move was for ply ${sent}, but the game is at ply ${ply}.`,
  not_your_turn: ({ side }: { side?: string }): string =>
    side ? `It is ${nameOf(side)}'s turn.` : 'It is not your turn.',
  nothing_to_decline: ({ offer }: { offer: Offer }): string => `No ${offer} is on offer.`,
  nothing_to_accept: ({ offer }: { offer: Offer }): string => `Your opponent has no ${offer} on offer.`,
  offer_pending: ({ offer }: { offer: Offer }): string => `The ${offer} on offer needs an answer first.`,
  nothing_to_take_back: 'You have no move to take back.',
  computer_plays_on: 'The computer plays on.',
  offer_too_soon: ({ offer }: { offer: Offer }): string =>
    `You can offer a ${offer} again after the next move.`,
  earlier_epoch: 'That was sent before a takeback or a rematch.',
  out_of_time: 'Time has run out.',
  host_only_closes_seat: "Only the host can open or close the computer's seat.",
  player_only: 'Only a player can do that.',
  seat_open: 'The game begins when both seats are filled.',
  seats_open: 'The game begins when all the seats are filled.',
  game_over: 'The game is over.',
  seat_taken: ({ side }: { side?: string }): string =>
    side ? `${nameOf(side)}'s seat is taken.` : 'All the seats are taken.',
  game_begun: 'The game has begun already.',
  too_few_seated: ({ least }: { least: number }): string => `At least ${least} players must sit first.`,
  no_such_seat: 'There is no such seat.',
  not_in_this_game: "This game doesn't have that.",
  already_seated: 'You already have a seat.',
  seat_just_freed: 'The host has just freed this seat for somebody else.',
  host_only_frees_seat: "Only the host can free somebody else's seat.",
  seat_empty: 'Nobody is sitting there.',
  host_only_seats_computer: 'Only the host can give that seat to the computer.',
  player_only_seats_computer: 'Only a player can give a seat to the computer.',
  opponent_here: 'Your opponent is here.',
  grace_running: ({ seconds }: { seconds: number }): string =>
    `Your opponent has ${seconds} s more to come back.`,
  game_not_over: 'The game is not over.',
  seats_settled: 'Both sides have moved, so the seats stay.',
  seat_kept: 'The computer is keeping this seat for its player.',
  other_seat_kept: 'The computer is keeping the other seat for you.',
  seat_closed: "The host has closed the computer's seat.",
  seats_fixed: 'In this game the seats and the moves stand as they are.',
};

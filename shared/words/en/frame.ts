import { counted } from '../format.js';

type Name = { name: string };

/** What every page says around its game. */
export const frameWords = {
  calls: {
    yourTurn: 'Your turn',
    offer: 'An offer awaits you',
    turnAndOffer: 'Your turn, and an offer',
    inTitle: ({ call, title }: { call: string; title: string }) => `${call} · ${title}`,
  },
  invite: {
    title: 'Invite',
    code: ({ code }: { code: string }) => `Room code ${code}`,
    scan: ({ address }: { address: string }) => `Scan, or enter it at ${address}`,
    link: 'Room link',
    projector: 'Open the projector view',
    onlyHere: 'Only this computer can reach the server.',
    unreachable: ({ host, publicUrl }: { host: string; publicUrl: string }) =>
      `This link works only on this computer: the server has no address that others can reach. Connect it to a network and start it without ${host}, or give it ${publicUrl}.`,
    open: 'Open in duelhall',
    embed: 'Copy embed code',
    report: 'Report',
    qrCode: 'The link as a QR code',
  },
  past: {
    label: 'You are looking at the past',
    move: 'An earlier move',
    game: ({ shown, latest }: { shown: number; latest: number }) => `Earlier game: ${shown} of ${latest}`,
    timeLeft: 'Time left',
    back: 'Back to now',
    games: 'Games in this room',
    latest: ({ number }: { number: number }) => `${number} (latest)`,
  },
  reactions: {
    names: { good_luck: 'Good luck', well_played: 'Well played', wow: 'Wow', oops: 'Oops', thanks: 'Thanks' },
    you: 'You',
    watcher: 'A watcher',
    speaker: ({ who }: { who: string }) => `${who}:`,
    mute: 'Mute reactions',
  },
  people: {
    title: 'In the room',

    you: 'you',
    host: 'host',
    away: 'away',
    watchers: ({ count }: { count: number }) => counted(count, 'watcher'),
  },
  door: {
    settings: 'How people get their names',
    generated: 'You are given a name when you enter.',
  },
  settings: {
    leavesSeason: 'Its points leave the season’s table.',
    title: 'Settings',
    listed: 'List this room on the home page',
    move: 'Move to another device',
    delete: 'Delete room',
    askDelete: 'Delete this room?',
    yesDelete: 'Delete for everybody',
    deleting: 'Its games and every name in it are erased, and its link stops working.',
  },
  room: {
    joining: 'Joining…',
    missing: 'No room here',
    wontOpen: "This room won't open",
    goHome: 'Host a game or enter a code',
    moved: 'You have moved to another device. This one only watches.',
  },
  trouble: {
    viewFailed: ({ failure }: { failure: string }) => `This game's view has failed: ${failure}`,
    screenSleeps: "This page can't keep the screen on. Set a longer screen timeout.",
    unreachable: "The server can't be reached. Try again.",
    strayFile: 'There is no place for a file here just now.',
    offline: 'You are offline, or the server is. Reconnecting…',
    unfetched: 'Part of the page could not be fetched.',
    reload: 'Reload',
    estimated: ({ label }: { label: string }) => `${label}, estimated while offline`,
  },
  controls: {
    copy: 'Copy',
    copied: 'Copied',
    selected: 'Selected',
    close: 'Close',
    cancel: 'Cancel',
    name: 'Name',
    save: 'Save',
    outOfRange: ({ label, min, max }: { label: string; min: number; max: number }) =>
      `${label} must be a whole number from ${min} to ${max}.`,
  },
  stepper: {
    label: 'Replay',
    start: 'To the start',
    back: 'Back',
    forward: 'Forward',
    end: 'To the end',
  },
  topBar: {
    brand: 'duelhall',
    home: 'duelhall home',
    nav: 'Page',
    language: 'Language',
    yourPage: 'Your page',
    yourName: 'Your name',
    changeName: ({ name }: Name) => `Change your name: ${name}`,
  },
};

/** Names for those who gave none. The transcript and the downloads always use these English ones. */
export const nameWords = {
  guest: 'A guest',
  /** For an entrant whose name was erased when they were removed. */
  nameless: 'Entrant',
  /** `house` is its letter. */
  computer: ({ house, member }: { house: string; member: number }) => `Computer ${house}${member}`,
  dueler: ({ name, member }: { name: string; member: number }) => `${name} ${member}`,
};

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

import { counted, number, plural } from 'duelhall/kit';

type Name = { name: string };
type Count = { count: number };
type Seconds = { seconds: number };
type Round = { round: number };
type Pair = { red: string; blue: string };

/** What a tournament's page and its projector say. */
export const tournamentWords = {
  formats: { swiss: 'Swiss', round_robin: 'Round robin', knockout: 'Knockout', rolling: 'Rolling' },
  setup: {
    title: 'Host a tournament',
    game: 'Game',
    format: 'Format',
    formats: {
      swiss: 'Everybody plays in every round, against somebody with a like score. Latecomers can join.',
      round_robin: 'Everybody meets everybody once. Best for up to eight.',
      knockout: 'Each pair plays two games, and the winner goes through.',
      rolling: 'No rounds: whoever is free is paired, until the time is up. People can come and go.',
    },
    entrants: 'Entrants expected',
    length: ({ entrants, rounds, minutes }: { entrants: number; rounds: number; minutes: number }) =>
      `With ${counted(entrants, 'entrant')}: ${counted(rounds, 'round')}, about ${minutes < 120 ? counted(minutes, 'minute') : counted(Math.round(minutes / 60), 'hour')}.`,
    runsOut: ({ rounds }: { rounds: number }) =>
      `Nobody meets twice, so it ends before round ${rounds}, unless more enter.`,
    more: 'More settings',
    rounds: 'Rounds',
    enoughRounds: 'As needed',
    break: 'Seconds between rounds',
    firstMove: 'Seconds for a first move',
    rated: "Count the games towards the players' ratings",
    open: 'Open entry',
    rollingLength: ({ minutes }: { minutes: number }) =>
      `About ${number(minutes)} minutes, with the last games.`,
  },
  stage: {
    entry: 'Entry is open',
    beginning: 'The tournament is beginning',
    round: ({ round, rounds }: Round & { rounds: number }) => `Round ${round} of ${rounds}`,
    afterRound: ({ round, rounds }: Round & { rounds: number }) => `After round ${round} of ${rounds}`,
    /** `left` is how many rounds follow this one. */
    knockoutRound: ({ round, left }: Round & { left: number }) =>
      ['The final', 'Semi-finals', 'Quarter-finals'][left] ?? `Round ${round}`,
    leg: ({ round, leg }: { round: string; leg: number }) =>
      leg > 2 ? `${round}, decider` : `${round}, game ${leg}`,
    entrants: ({ count }: Count) => counted(count, 'entrant'),
    progress: ({ ended, count }: Count & { ended: number }) =>
      `${number(ended)} of ${counted(count, 'game')} finished`,
    next: 'The next games begin in',
    paused: 'The host has paused the tournament.',
    finished: 'Final standings',
    endings: {
      complete: 'All the rounds have been played.',
      no_pairings:
        'It ended early: in another round, somebody would have met an opponent or had a bye again.',
      too_few: 'It ended early: fewer than two were left to play.',
      ended_by_host: 'The host ended it early.',
    },
    rated: 'Rated',
    rolling: 'Games are on',
    timeLeft: 'Time left:',
    timeUp: 'The last games',
    finalsNext: 'The finals are next',
    finals: ({ count }: Count) => `Finals for the best ${count}`,
  },
  own: {
    name: 'Your name',
    hostPlays: 'To play too, enter under your name',
    enter: 'Enter',
    late: 'You play from the next round.',
    tooLate: 'All the rounds are drawn, so you can watch but not enter.',
    waiting: 'You are in. When the host starts, this page takes you to your board.',
    between: 'You are in. This page takes you to your next game.',
    unpaired: 'You have no game in this round. This page takes you to your next one.',
    lastPlayed: 'You have no game left to play.',
    bye: 'You have a bye in this round, which scores a point.',
    playing: 'Your game is on.',
    toBoard: 'Go to your board',
    knockedOut: 'You are out of the knockout. Stay and watch the rest.',
    statuses: {
      resting: 'You sit out the next round.',
      absent: "You missed your game, so you aren't paired until you say that you are back.",
      withdrawn: 'You have withdrawn.',
      removed: 'The host has removed you from this tournament.',
    },
    finishedAs: ({ rank, count }: Count & { rank: number }) => `You finished in place ${rank} of ${count}.`,
    sitOut: 'Sit out a round',
    comeBack: "I'm back",
    withdraw: 'Withdraw',
    askWithdraw: 'Withdraw?',
    yesWithdraw: 'Yes, withdraw',
    withdrawing: {
      early: 'You can come back until the tournament starts.',
      swiss:
        'You keep your points and can come back. A game in play goes on. If fewer than two are left, the tournament ends.',
      round_robin:
        'You can come back, but lose each game that you miss. A game in play goes on. If fewer than two are left, the tournament ends.',
      knockout:
        'Unless you are back before your next game, your opponent goes through. A game in play goes on.',
    },
    begun: 'Your game has begun',
    chime: 'Chime when your game begins',
    mayQualify: 'If you reach the finals, this page takes you to your board.',
    takeBreak: 'Take a break',
    onBreak: "You aren't paired until you say that you are back.",
  },
  host: {
    teams: 'Teams',
    title: 'You are the host',
    start: 'Start the tournament',
    askStart: 'Start the tournament?',
    yesStart: 'Yes, start',
    starting: ({ count, takesLatecomers }: Count & { takesLatecomers: boolean }) =>
      `${counted(count, 'entrant')} will be paired at once. ${takesLatecomers ? 'Latecomers play from the next round.' : 'Nobody can enter after this.'}`,
    stillWaiting: ({ count }: Count) => `Still waiting for you to let them in: ${count}.`,
    needsTwo: 'It takes two entrants to start.',
    runsItself:
      'It runs by itself from here, even with this page closed. Tap a name to settle a game, or to remove somebody.',
    pause: 'Pause between rounds',
    skip: 'Begin the next games now',
    addComputer: 'Add a computer player',
    end: 'End early',
    askEnd: 'End the tournament?',
    yesEnd: 'Yes, end it',
    ending:
      "Games in play are called off with no result, and the standings become final. This can't be undone.",
    deleting:
      "The tournament, all of its games and its names are erased for everybody. This can't be undone.",
    remove: 'Remove',
    askRemove: ({ name }: Name) => `Remove ${name}?`,
    yesRemove: 'Yes, remove',
    removing:
      'They lose a game in play, and stay out unless you undo it. Their name leaves the standings and the games.',
    rule: 'Settle',
    ruleTitle: ({ red, blue }: Pair) => `Settle ${red} against ${blue}`,
    ruling: "Everybody sees this as the host's ruling. A game in play stops at once.",
    result: 'Result',
    ratingStays:
      'A ruling changes no rating: a finished game stays rated as it was played, and one in play is not rated.',
    yesRule: 'Make the ruling',
    seed: 'Seeding',
    pausePairing: 'Pause the pairing',
  },
  standings: {
    computerName: ({ name, level }: Name & { level: string }) => `${name} (computer, ${level})`,
    title: 'Standings',
    entrants: 'Entrants',
    nobody: 'Nobody has entered yet.',
    removed: 'Removed entrant',
    name: 'Name',
    points: 'Points',
    buchholz: 'Buchholz',
    buchholzShort: 'BH',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'you', resting: 'resting', absent: 'absent', withdrawn: 'withdrawn', away: 'away' },
    all: ({ count }: Count) => `Show all ${count}`,
    tiebreaks:
      "Level points are ranked by Buchholz, and then by Sonneborn-Berger. Buchholz adds up your opponents' points, so it rewards a harder draw. Sonneborn-Berger adds up the points of those whom you beat, and half of those with whom you drew.",
    unplayed:
      "In a Swiss, a round that you didn't play counts as an opponent with your own points, up to half the number of rounds, or after a forfeit up to that opponent's points. The rounds that an opponent has missed since they last turned up count as their draws.",
    crossTable: 'Cross-table',
    crossTableKey:
      "Each cell has the score, and under it the opponent's place. It opens the game. A star marks the host's ruling, and brackets a game that wasn't played.",
    bracket: 'Bracket',
    undecided: 'To be decided',
    bye: 'Bye',
    files: {
      'standings.csv': 'Standings (CSV)',
      'games.csv': 'Games (CSV)',
      'standings.json': 'Standings (JSON)',
      'games.json': 'Games (JSON)',
    },
    withdrawn: 'Withdrawn before playing',
    headToHead: 'In a round robin, the games between those who are level count first.',
    third: 'Third place',
    finals: 'Finals decide the top places, and give no points.',
  },
  games: {
    wall: 'The boards',
    against: ({ round, name }: Round & Name) => `Round ${round}, against ${name}`,
    bye: ({ round }: Round) => `Round ${round}, a bye`,
    scoreAgainst: ({ round, name, score }: Round & Name & { score: string }) =>
      `Round ${round}, against ${name}: ${score}`,
    inPlay: 'In play',
    ruling: "Host's ruling",
    walkover: 'Walkover',
    forfeit: 'Forfeit',
    beats: ({ winner, loser }: { winner: string; loser: string }) => `${winner} beats ${loser}`,
    draws: ({ red, blue }: Pair) => `${red} and ${blue} draw`,
    noResult: ({ red, blue }: Pair) => `No result for ${red} and ${blue}`,
    wins: ({ name }: Name) => `${name} wins`,
    draw: 'A draw',
    none: 'No result',
    noneYet: 'No games yet.',
    follow: 'Follow their games',
    following: ({ name }: Name) => `You are following ${name}, and are taken to each of their games.`,
    unfollow: 'Stop following',
    returning: ({ seconds }: Seconds) => `Back to the standings in ${seconds}\u00a0s.`,
    stay: 'Stay here',
    ruled: ({ verdict }: { verdict: string }) =>
      `The host has ruled on this game, whatever the board shows. ${verdict}.`,
    decider: ({ name }: Name) => `This is the decider. A draw sends ${name} through.`,
    hasBye: ({ name }: Name) => `${name} has the bye`,
  },
  podium: {
    wins: ({ name }: Name) => `${name} wins!`,
    shared: ({ count }: Count) => `${number(count)} share first place`,
    tiebreak: 'Level points are ranked by the strength of the opponents.',
    others: ({ count }: Count) => `and ${number(count)} more`,
    points: ({ points, count }: Count & { points: string }) =>
      plural(count, { one: `${points} point`, other: `${points} points` }),
  },
  rules: {
    button: 'Rules',
    title: 'How the tournament works',
    points: 'A win scores 1, a draw ½ and a loss 0.',
    formats: {
      swiss:
        'In a Swiss you meet somebody with a like score, and nobody twice. With an odd number, one gets a bye, which scores 1.',
      round_robin:
        'In a round robin everybody meets once. A game against somebody who is not there is won by walkover.',
      knockout:
        'In a knockout each pair plays two games, with the sides swapped. If that leaves them level, a third decides, and in it a draw sends the second player through. The best seeds get the byes, or else those who entered first.',
      rolling:
        'In a rolling tournament you are paired within seconds of somebody else being free. Games that are on when the time is up still count.',
    },
    firstMove:
      "If you don't make your first move in time, you forfeit the game, and aren't paired until you say that you are back.",
    fair: 'There are no takebacks, and the computer neither takes over a seat nor reviews a game until the tournament is over.',
  },
};

import { counted, listed, plural, shortNumber } from 'duelhall/kit';

type House = 'G' | 'R' | 'H' | 'S';
type Count = { count: number };
type Figure = { figure: string };
type Round = { round: number };
type Square = { x: number; y: number };
type Pair = { name: string; rival: string };
type Totals = { totals: { house: House; values: number[] }[] };

const HOUSES: Record<House, string> = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
const WAYS: Record<House, string> = { G: 'right', R: 'up', H: 'down', S: 'left' };

const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = ({ totals }: Totals): string =>
  totals.map(({ house, values }) => `${HOUSES[house]}: ${values.join(', ')}.`).join(' ');

/** What the Dueling Club's page says. A club night shows its tournaments in these words too. */
export const duelWords = {
  calls: { running: 'A tournament is on', paused: 'A tournament is paused' },
  houses: HOUSES,
  speeds: { stately: 'Stately', slow: 'Slow', normal: 'Normal', fast: 'Fast', blitz: 'Blitz' },
  bundled: {
    game3: 'Twelve duelers',
    game2: 'One from each house',
    game1: 'Head to head',
    edges: 'Ties and a crowded square',
  },
  columns: {
    name: 'Name',
    energy: 'Energy',
    where: 'Where',
    house: 'House',
    points: 'Points',
    won: 'Won',
    lost: 'Lost',
    dueler: 'Dueler',
    number: 'Number',
    before: 'Energy before',
    after: 'After',
  },
  rules: {
    open: 'Rules',
    title: 'The Dueling Club',
    walks: ({ name, house }: { name: string; house: House }) => `${name} walks ${WAYS[house]}`,
    move: 'Each round, every dueler takes one step, in number order.',
    challenge: 'Stepping onto a square challenges everyone there from another house.',
    duel: "The higher energy wins, and drops by the loser's. The loser is out. Equal energies tie, and both stay.",
    score: 'Walking off the far edge scores a point for the house.',
  },
  grid: {
    label: ({ count }: Count) => `The grid, with ${counted(count, 'dueler')} on it`,
    amount: ({ count }: Count) => shortNumber(count),
    /** A square has room for about seven letters. */
    computer: ({ tag }: { tag: string }) => `CPU ${tag}`,
    /** Heard in place of the emblems beside a name. */
    ofHouses: ({ name, houses }: { name: string; houses: House[] }) => `${name} of ${housesOf(houses)}`,
    duelers: ({ count }: Count) => `Duelers (${count})`,
    square: ({ x, y }: Square) => `(${x}, ${y})`,
    scored: 'scored',
    defeated: 'defeated',
  },
  score: {
    label: 'House points',
    inPlay: ({ count }: Count) => `${count} in play`,
    // `figure` is set large, and the words around it small.
    inPlayFigure: ({ figure }: Figure) => `${figure} in play`,
    points: ({ figure, count }: Figure & Count) =>
      `${figure} ${plural(count, { one: 'point', other: 'points' })}`,
    shortPoints: ({ figure, count }: Figure & Count) =>
      `${figure} ${plural(count, { one: 'pt', other: 'pts' })}`,
    energy: ({ figure }: Figure) => `${figure} energy`,
    allWin: 'All four houses share the win',
    noneWins: 'No house wins',
    winners: ({ houses }: { houses: House[] }) =>
      `${housesOf(houses)} ${plural(houses.length, { one: 'wins', other: 'share the win' })}`,
  },
  moment: {
    over: 'The tournament is over',
    replay: ({ round }: Round) => (round > 0 ? `Replay of round ${round}` : 'Replay, at the start'),
    stopped: ({ round }: Round) => (round > 0 ? `Stopped after round ${round}` : 'Stopped before round 1'),
    waiting: 'Waiting for the start',
    paused: ({ round }: Round) => (round > 0 ? `Round ${round}, paused` : 'Before round 1, paused'),
    running: ({ round }: Round) => (round > 0 ? `Round ${round}` : 'Round 1 is about to begin'),
    lasted: ({ count }: Count) => `After ${counted(count, 'round')}. Step back to replay it.`,
    onGrid: ({ count }: Count) => `${counted(count, 'dueler')} on the grid.`,
    challenges: ({ name, rival }: Pair) => `${name} challenges ${rival}`,
    won: ({ name, rival }: Pair) => `${name} beats ${rival}`,
    lost: ({ name, rival }: Pair) => `${name} falls to ${rival}`,
    tied: ({ name, rival }: Pair) => `${name} ties with ${rival}`,
    bothStay: 'A tie: both stay.',
    winner: ({ name, energy }: { name: string; energy: number }) =>
      `${name} wins, with ${energy} energy left.`,
  },
  commentary: {
    title: 'Commentary',
    earlier: 'Show earlier commentary',
    later: 'Show later commentary',
    why: 'Why?',
    round: ({ round }: Round) => `Beginning round ${round}.`,
    move: ({ name, x, y }: Square & { name: string }) => `${name} moves to (${x}, ${y}).`,
    score: ({ name }: { name: string }) => `${name} moves off the board.`,
    won: ({ name, rival }: Pair) => `${name} challenges ${rival} to a duel. ${name} wins.`,
    lost: ({ name, rival }: Pair) => `${name} challenges ${rival} to a duel. ${rival} wins.`,
    tied: ({ name, rival }: Pair) => `${name} challenges ${rival} to a duel. They tie.`,
    sum: ({ duels, ties }: { duels: number; ties: number }) =>
      `${counted(duels, 'duel')}: ${counted(duels - ties, 'defeat')} and ${counted(ties, 'tie')}.`,
  },
  why: {
    title: ({ round, x, y }: Round & Square) => `Round ${round}, at (${x}, ${y})`,
    challenger: ({ name, rival, hadMoved }: Pair & { hadMoved: boolean }) =>
      `Duelers move in number order. ${rival} ${hadMoved ? 'had already moved here' : 'had not moved yet'}, so ${name}, stepping onto the square, was the challenger.`,
    order: ({ name, count }: Count & { name: string }) =>
      `Occupants are challenged in number order too, so ${name} had fought ${counted(count, 'duel')} here already.`,
    tie: ({ energy }: { energy: number }) =>
      `Both had ${energy} energy. That is a tie: nothing changes, and both stay.`,
    win: ({ winner, loser, high, low }: { winner: string; loser: string; high: number; low: number }) =>
      `${high} beats ${low}. ${winner} keeps ${high} − ${low} = ${high - low}, and ${loser} leaves the grid.`,
  },
  pace: {
    start: 'Start',
    pause: 'Pause',
    resume: 'Resume',
    step: 'Step one round',
    speed: 'Speed',
    stop: 'Stop',
    stopTitle: 'Stop this tournament?',
    stopYes: 'Stop and go back to the roster',
    stopCost:
      "It ends with no winner, and the predictions for it don't count. You can then change the roster and start again.",
    again: 'Run it again',
    againHint: 'Watchers can predict, and you can change the roster, before you start it.',
    finishRound: 'Finish the round',
  },
  replay: {
    label: 'Replay',
    position: ({ round, step, steps }: Round & { step: number; steps: number }) =>
      `Round ${round}, step ${step} of ${steps}`,
    back: 'Back to the result',
    project: 'Show my replay on the projector',
    projectEarlier: 'Open this tournament in a projector view',
  },
  predictions: {
    title: 'Who will win?',
    label: 'Your prediction',
    soFar: ({ count }: Count) => `${counted(count, 'prediction')} so far.`,
    choose: 'Choose a house before the tournament begins.',
    offline: 'You can predict once you are back online.',
    sending: 'Your choice has not reached the room yet.',
    made: ({ house }: { house: House }) => `You have predicted ${HOUSES[house]}.`,
    own: ({ house }: { house: House }) => `Your prediction: ${HOUSES[house]}`,
    closed:
      'Predictions closed when this tournament began. If there is another, you can predict its winner here.',
    right: 'You were right!',
    wrong: 'Not this time.',
    record: ({ right, made }: { right: number; made: number }) => `That makes ${right} of ${made} for you.`,
    cameTrue: ({ right, made }: { right: number; made: number }) =>
      made === 1
        ? `The only prediction was ${right ? 'right' : 'wrong'}.`
        : `${right || 'None'} of the ${made} predictions came true.`,
    last: ({ house, wasRight }: { house: House; wasRight: boolean }) =>
      `Your last prediction, ${HOUSES[house]}, was ${wasRight ? 'right' : 'wrong'}.`,
    seeLast: 'See how the last tournament ended',
    stopped: ({ house }: { house: House }) =>
      `The host stopped the last tournament, so your prediction, ${HOUSES[house]}, doesn't count.`,
  },
  results: {
    title: 'Statistics',
    totals: ({ duels, ties, survivors, energy }: Record<'duels' | 'ties' | 'survivors' | 'energy', number>) =>
      `${counted(duels, 'duel')}, with ${counted(ties, 'tie')}. ${counted(survivors, 'survivor')}, with ${energy} energy left.`,
    mostWins: ({ names, count, wins }: Count & { names: string[]; wins: number }) =>
      names.length === 0
        ? 'Most duels won: nobody.'
        : `Most duels won: ${listed(names.length < count ? [...names, `${count - names.length} more`] : names)} (${wins}${names.length > 1 ? ' each' : ''}).`,
    download: 'Download',
    transcript: 'Transcript',
    roster: 'Roster',
    csv: 'CSV',
    json: 'JSON',
  },
  plots: {
    title: 'Round by round',
    energy: 'Energy by round',
    points: 'Points by round',
    energySpoken: (params: Totals) => `Energy by round. ${seriesOf(params)}`,
    pointsSpoken: (params: Totals) => `Points by round. ${seriesOf(params)}`,
  },
  roster: {
    deal: ({ count }: { count: number }) => `Deal houses, energies and squares to these ${count} names`,
    title: 'Roster',
    bundled: 'Bundled rosters',
    own: 'Your own',
    format: 'One dueler a line: name, house, energy, x, y',
    overtaken:
      'The roster was changed in another tab or on another device. Undo brings back the one you had here.',
    tooLargeAdvice: 'Play a larger roster in the terminal, with "duelhall duel FILE".',
    open: 'Open or drop a roster file',
    edit: 'Edit on the grid, or at random',
    undo: 'Undo',
  },
  editor: {
    title: 'Tap a square',
    tool: 'To add a dueler, or remove one',
    remove: 'Remove',
    anyName: 'Any',
    size: 'Duelers',
    random: 'Random roster',
    clear: 'Clear the grid',
    done: 'Done',
    mendFirst: "Mend the roster's text first.",
    squares: "The grid's squares",
    square: ({ x, y, names }: Square & { names: string[] }) => `(${x}, ${y}): ${names.join(', ') || 'empty'}`,
  },
};

/** The duel that is about to happen. */
export const comingWords = {
  next: ({ name, rival }: { name: string; rival: string }) => `Next: ${name} meets ${rival}`,
};

/** What the game says on the home page. */
export const duelHomeWords = {
  card: 'Four houses cross the grid, and duel wherever they meet. Watch a roster play out, or open a club night, where everyone with a phone enters a squad.',
  host: 'Host a duel',
  listing: ({ duelers }: { duelers: number }) => counted(duelers, 'dueler'),
};

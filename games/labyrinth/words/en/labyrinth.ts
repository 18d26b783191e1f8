import { counted, plural } from 'duelhall/kit';

export type Side = 'red' | 'blue';
export type Level = 'random' | 'easy' | 'medium' | 'master';
type Cell = '-' | '|' | '+' | 'X' | ' ';
type Name = { name: string };
type Sided = { side: Side };
type Lane = Sided & { lane: number };
type Move = Lane & { tile: Cell };
/** A move, already told in a whole sentence. */
type Told = { move: string };
type Offered = { offer: 'draw' | 'takeback' | 'rematch' };
type Ending = { winner: Side | null; reason: string; fault?: string; lane?: number | null; maxPlies: number };

export const SIDES: Record<Side, string> = { red: 'Red', blue: 'Blue' };
export const LANES: Record<Side, string> = { red: 'column', blue: 'row' };
const CELLS: Record<Cell, string> = { '-': 'across', '|': 'upright', '+': 'cross', X: 'lock', ' ': 'empty' };

/** What a Labyrinth room's page says. */
export const labyrinthWords = {
  actions: {
    level: 'How well should it play?',
    levels: { random: 'Classic\n(random)', easy: 'Easy', medium: 'Medium', master: 'Master' },
    standUp: 'Stand up',
    askStandUp: 'Stand up?',
    yesStandUp: 'Yes, stand up',
    standingUp: 'You go on watching, and anybody can take your seat. Nobody wins or loses.',
    free: ({ side }: Sided) => `Free ${SIDES[side]}'s seat`,
    askFree: ({ side }: Sided) => `Free ${SIDES[side]}'s seat?`,
    yesFree: 'Yes, free the seat',
    freeing: ({ name }: Name) =>
      `${name} goes on watching, and anybody else can take the seat. Nobody wins or loses.`,
    scoreResets: 'The score starts again from 0.',
    meanwhile: 'Play the computer meanwhile',
    seatComputer: 'Seat the computer',
    rematch: 'Rematch',
    newGame: 'New game',
    takeBack: 'Take back',
    offerDraw: 'Offer draw',
    surrender: 'Surrender',
    askSurrender: 'Surrender?',
    yesSurrender: 'Yes, surrender',
    playOn: 'Play on',
    surrendering: 'Your opponent wins this game.',
  },
  board: {
    cells: CELLS,
    lanes: 'Your lanes',
    lane: ({ side, lane, isBlocked, cells }: Lane & { isBlocked: boolean; cells: Cell[] }) =>
      `Push into ${LANES[side]} ${lane}.${isBlocked ? ' Blocked: this forfeits your turn.' : ''} From your end: ${cells.map((cell) => CELLS[cell]).join(', ')}.`,
    caption: ({ size }: { size: number }) =>
      `The board. Red pushes up from row ${size}, and Blue pushes right from column 1.`,
    column: ({ lane }: { lane: number }) => `Column ${lane}`,
    row: ({ lane }: { lane: number }) => `Row ${lane}`,
    cell: ({ owner, cell }: { owner: Side | null; cell: Cell }) =>
      owner ? `${owner} ${CELLS[cell]}` : CELLS[cell],
    forfeited: ({ side, lane }: Lane) =>
      `A lock blocks ${LANES[side]} ${lane}, so ${SIDES[side]} forfeits the turn.`,
    pushed: ({ side, lane, tile }: Move) =>
      `${SIDES[side]} pushed ${tile === '+' ? 'a' : 'an'} ${CELLS[tile]} tile into ${LANES[side]} ${lane}.`,
  },
  moves: {
    losing: ({ move }: Told) => `${move} This lost the game.`,
    missedWin: ({ move }: Told) => `${move} This missed a win.`,
    mistake: ({ move }: Told) => `${move} A mistake.`,
    title: 'Moves',
    review: 'Review this game',
    after: ({ plies }: { plies: number }) => `After ${counted(plies, 'turn')}`,
  },
  prompts: {
    moveWithin: ({ seconds }: { seconds: number }) =>
      `Move within ${seconds}\u00a0s, or you forfeit the game.`,
    moveOrCallOff: ({ seconds }: { seconds: number }) =>
      `Move within ${seconds}\u00a0s, or the game is called off.`,
    opponentHas: ({ seconds }: { seconds: number }) => `Your opponent has ${seconds}\u00a0s to move.`,
    asked: ({ offer, isAway }: Offered & { isAway: boolean }) =>
      `You asked for a ${offer}.${isAway ? ' Your opponent is not here.' : ''}`,
    asks: ({ offer }: Offered) => `Your opponent asks for a ${offer}.`,
    withdraw: 'Withdraw',
    accept: 'Accept',
    decline: 'Decline',
    left: 'Your opponent has left.',
    claimIn: ({ seconds }: { seconds: number }) => `You can claim the win in ${seconds} s.`,
    gone: 'Your opponent has not come back.',
    claim: 'Claim the win',
    giveSeat: 'Give their seat to the computer',
    takebackLater: 'You can ask for a takeback again after the next move.',
    drawLater: 'You can offer a draw again after the next move.',
    asksLosingDraw: 'A draw is offered. It would put you out.',
  },
  rules: 'Rules',
  seats: {
    sides: SIDES,
    label: ({
      side,
      level,
      isYou,
      isAway,
    }: Sided & { level: Level | null; isYou: boolean; isAway: boolean }) =>
      [SIDES[side], level, isYou && 'you', isAway && 'away'].filter(Boolean).join(', '),
    clock: ({ side }: Sided) => `${SIDES[side]}'s clock`,
    computer: 'Computer',
    open: 'Open seat',
    score: 'Score',
    scoreIs: ({ score }: { score: string }) => `Score: ${score}`,
    takeBack: 'Take your seat back from the computer',
    sit: ({ side }: Sided) => `Play as ${SIDES[side]}`,
    replace: ({ side }: Sided) => `Play as ${SIDES[side]}, in the computer's place`,
    closed: ({ side }: Sided) => `The host has closed ${SIDES[side]}'s seat to others.`,
    keptForYou: 'The computer is keeping your seat for you.',
    kept: ({ side, name }: Sided & Name) => `The computer is keeping ${SIDES[side]}'s seat for ${name}.`,
    noneFree: 'No seat is free any more, so you are watching.',
    invite: 'Invite your opponent',
  },
  status: {
    wins: ({ side }: Sided) => `${SIDES[side]} wins`,
    draw: 'A draw',
    noResult: 'No result',
    youWin: 'You win. Congratulations!',
    youLose: 'You lose. Better luck next time!',
    youMissed: 'You missed your first move',
    awaitsTwo: 'Waiting for two players',
    awaitsOne: 'Waiting for a second player',
    replay: ({ plies, total }: { plies: number; total: number }) =>
      `Replay: ${plies} of ${counted(total, 'turn')}`,
    toMove: ({ side }: Sided) => `${SIDES[side]} to move`,
    premove: ({ side, lane }: Lane) =>
      `Premove: ${LANES[side]} ${lane}. It goes in as soon as your turn comes.`,
    winningMove: ({ side, lane, tile }: Move) =>
      `${SIDES[side]}'s ${CELLS[tile]} tile in ${LANES[side]}\u00a0${lane} would have led to a win.`,
    betterMove: ({ side, lane, tile }: Move) =>
      `Better was the ${CELLS[tile]} tile in ${LANES[side]}\u00a0${lane}.`,
    sendLink: 'Send a friend the link.',
    sitOrWatch: 'Take a seat, or stay and watch.',
    goal: { red: 'To win, make a line from bottom to top.', blue: 'To win, make a line from left to right.' },
    blocked: ({ side }: Sided) => `A lock blocks this ${LANES[side]}. Pushing here forfeits your turn.`,
    ending: ({ winner, reason, fault, lane, maxPlies }: Ending): string => {
      if (winner === null) {
        if (reason === 'no_show') return 'No result: neither side came.';
        if (reason === 'called_off') return 'No result: the game was called off.';
        if (reason === 'ruling') return "Drawn, by the host's ruling.";
        if (reason === 'agreement') return 'Drawn by agreement.';
        return reason === 'repetition'
          ? 'Drawn: the same position stood three times.'
          : `Drawn after ${maxPlies} turns.`;
      }
      const [won, lost] = [SIDES[winner], SIDES[winner === 'red' ? 'blue' : 'red']];
      if (reason === 'path') return `${won} wins with a path in ${LANES[winner]} ${lane}.`;
      if (reason === 'no_show') return `${lost} never moved, and forfeits to ${won}.`;
      if (reason === 'ruling') return `${won} wins, by the host's ruling.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'ran out of time'],
            ['crash', 'crashed'],
            ['bad_answer', 'gave a bad answer'],
          ]).get(fault) ?? 'failed';
        return `${won} wins: ${lost}'s program ${how}.`;
      }
      if (reason === 'surrender') return `${won} wins: ${lost} surrendered.`;
      return reason === 'time'
        ? `${won} wins: ${lost} ran out of time.`
        : `${won} wins: ${lost} left the game.`;
    },
  },
  tray: {
    tile: 'Tile',
    callOff: 'Call it off',
    pick: ({ side }: Sided) => `Pick a ${LANES[side]}`,
    push: ({ side, lane }: Lane) => `Push ${LANES[side]} ${lane}`,
  },
  news: {
    lapsed: {
      draw: 'The offer of a draw has lapsed.',
      takeback: 'The request for a takeback has lapsed.',
      rematch: 'The offer of a rematch has lapsed.',
    },
    declined: ({ offer }: Offered) => `No ${offer} this time.`,
    youWithdrew: 'You withdrew your offer.',
    theyWithdrew: 'Your opponent withdrew their offer.',
    computerSat: ({ side }: Sided) => `The computer now plays ${SIDES[side]}.`,
    sat: ({ side, name }: Sided & Name) => `${name} now plays ${SIDES[side]}.`,
    youSat: ({ side }: { side: Side }) => `You play ${SIDES[side]}.`,
    youStood: 'Your seat is open again, and you are watching.',
    seatOpen: ({ side }: Sided) => `${SIDES[side]}'s seat is open again.`,
    takenBack: ({ count }: { count: number }) =>
      plural(count, { one: 'A move was taken back.', other: `${count} moves were taken back.` }),
  },
  settings: {
    premoves: "Premoves: choose during the opponent's turn",
    chime: 'Chime on my turn',
    closeSeat: "Close the computer's seat to others",
    keepSeat: ({ side }: Sided) => `Keep ${SIDES[side]}'s seat for its player`,
    handOver: 'Hand my seat to the computer',
  },
};

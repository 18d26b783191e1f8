import type { Level, Offer } from '../../table/state.js';
import { plural } from '../format.js';

type Name = { name: string };
/** A side by its name in the reader's language, such as Red. */
type Sided = { side: string };
type Offered = { offer: Offer };
type Ending = { winner: string | null; loser: string; reason: string; fault?: string };

/** What the page says of seats, clocks, offers and results, in any game. `ending` is empty for a game's own reason. */
export const tableWords = {
  actions: {
    askSurrenderOf: ({ name }: Name) => `Do you surrender, ${name}?`,
    level: 'How well should it play?',
    levels: { random: 'Random', easy: 'Easy', medium: 'Medium', master: 'Master' },
    standUp: 'Stand up',
    askStandUp: 'Stand up?',
    yesStandUp: 'Yes, stand up',
    standingUp: 'You go on watching, and anybody can take your seat. Nobody wins or loses.',
    free: ({ side }: Sided) => `Free ${side}'s seat`,
    askFree: ({ side }: Sided) => `Free ${side}'s seat?`,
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
    asksBy: ({ name, offer }: Name & Offered) => `${name} asks for a ${offer}.`,
    hasLeft: ({ name }: Name) => `${name} has left.`,
  },
  seats: {
    guest: 'Add a player at this device',
    label: ({
      side,
      level,
      isYou,
      isAway,
    }: Sided & { level: Level | null; isYou: boolean; isAway: boolean }) =>
      [side, level, isYou && 'you', isAway && 'away'].filter(Boolean).join(', '),
    clock: ({ side }: Sided) => `${side}'s clock`,
    computer: 'Computer',
    open: 'Open seat',
    score: 'Score',
    scoreIs: ({ score }: { score: string }) => `Score: ${score}`,
    takeBack: 'Take your seat back from the computer',
    sit: ({ side }: Sided) => `Play as ${side}`,
    replace: ({ side }: Sided) => `Play as ${side}, in the computer's place`,
    closed: ({ side }: Sided) => `The host has closed ${side}'s seat to others.`,
    keptForYou: 'The computer is keeping your seat for you.',
    kept: ({ side, name }: Sided & Name) => `The computer is keeping ${side}'s seat for ${name}.`,
    noneFree: 'No seat is free any more, so you are watching.',
    invite: 'Invite your opponent',
  },
  status: {
    wins: ({ side }: Sided) => `${side} wins`,
    draw: 'A draw',
    noResult: 'No result',
    youWin: 'You win. Congratulations!',
    youLose: 'You lose. Better luck next time!',
    youMissed: 'You missed your first move',
    toMove: ({ side }: Sided) => `${side} to move`,
    sendLink: 'Send a friend the link.',
    sitOrWatch: 'Take a seat, or stay and watch.',
    ending: ({ winner, loser, reason, fault }: Ending): string => {
      if (winner === null) {
        if (reason === 'no_show') return 'No result: neither side came.';
        if (reason === 'called_off') return 'No result: the game was called off.';
        if (reason === 'ruling') return "Drawn, by the host's ruling.";
        if (reason === 'agreement') return 'Drawn by agreement.';
        return '';
      }
      if (reason === 'no_show') return `${loser} never moved, and forfeits to ${winner}.`;
      if (reason === 'ruling') return `${winner} wins, by the host's ruling.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'ran out of time'],
            ['crash', 'crashed'],
            ['bad_answer', 'gave a bad answer'],
          ]).get(fault) ?? 'failed';
        return `${winner} wins: ${loser}'s program ${how}.`;
      }
      if (reason === 'surrender') return `${winner} wins: ${loser} surrendered.`;
      if (reason === 'time') return `${winner} wins: ${loser} ran out of time.`;
      return reason === 'abandoned' ? `${winner} wins: ${loser} left the game.` : '';
    },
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
    computerSat: ({ side }: Sided) => `The computer now plays ${side}.`,
    sat: ({ side, name }: Sided & Name) => `${name} now plays ${side}.`,
    youSat: ({ side }: Sided) => `You play ${side}.`,
    youStood: 'Your seat is open again, and you are watching.',
    seatOpen: ({ side }: Sided) => `${side}'s seat is open again.`,
    takenBack: ({ count }: { count: number }) =>
      plural(count, { one: 'A move was taken back.', other: `${count} moves were taken back.` }),
  },
  settings: {
    chime: 'Chime on my turn',
    closeSeat: "Close the computer's seat to others",
    keepSeat: ({ side }: Sided) => `Keep ${side}'s seat for its player`,
    handOver: 'Hand my seat to the computer',
  },
};

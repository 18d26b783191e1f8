import { counted, listed, plural } from 'duelhall/kit';

type Count = { count: number };
type Name = { name: string };
type Numbered = { number: number };
/** Too many to name are only counted. */
type People = { names: string[]; count: number };

const peopleOf = ({ names, count }: People): string =>
  names.length < count ? counted(count, 'entrant') : listed(names);

/** What a club night's page says. Houses come already named. */
export const clubWords = {
  calls: { deploy: 'Deploy your squad', deploying: 'Squads are deploying' },
  rules:
    "On a club night you have a squad. Share out its energy and place it on your house's edge, in secret from the other houses. The computer evens out the houses, and the order of moving is drawn by lot. Points add up to the House Cup.",
  entry: {
    title: 'Enter the club',
    closed: 'Entry is closed',
    asHost: 'Enter yourself',
    nextTournament: 'Enter the next tournament',
    nextCup: 'Enter for the next cup',
    name: 'Your name',
    house: 'Your house',
    sort: 'Sort me into the smallest',
    enter: 'Enter',
    save: 'Save',
    change: 'Change name or house',
    entered: ({ name, house }: Name & { house: string }) => `${name}, you are in ${house}`,
    playsNext: 'You play in the next tournament.',
    playsNextCup: 'This cup has no tournament to come. You play if the host starts a new cup.',
    awaitsFirst: 'You can start once somebody has entered.',
    startWhenIn: 'Start when everybody is in.',
    startsSoon: 'The host will start soon.',
    namesake: 'Somebody else has your name. You could add an initial.',
    removed: 'The host has removed you. You can still watch.',
    tooLate: 'Entry is closed. You can still watch.',
    changeHouse: 'Change house',
  },
  roll: {
    title: ({ count }: Count) => `Entrants (${count})`,
    count: ({ count }: Count) => counted(count, 'entrant'),
    hint: 'Choose a name to rename, remove or help that entrant.',
    isOpen: 'Entry is open',
    // Heard in place of the mark beside a name.
    late: ({ name }: Name) => `${name}, not in this tournament`,
    ready: ({ name }: Name) => `${name}, ready`,
    thinking: ({ name }: Name) => `${name}, not ready`,
    away: 'away',
    more: ({ count }: Count) => `and ${count} more`,
    computers: ({ count }: Count) => `+ ${counted(count, 'computer squad')}`,
  },
  entrant: {
    nameSticks: 'A name that you give sticks, in earlier tournaments too.',
    isAway: "They are away, so they can't take over as host just now.",
    handOver: 'Hand over hosting',
    handOverTitle: ({ name }: Name) => `Make ${name} the host?`,
    handOverYes: 'Yes, hand over',
    handOverCost: ({ hasEntered }: { hasEntered: boolean }) =>
      `You can then no longer steer the night or delete the room, and only they can hand hosting back.${hasEntered ? '' : ' For that, you would have to enter first.'}`,
    remove: 'Remove from the club',
    removeTitle: ({ name }: Name) => `Remove ${name}?`,
    removeYes: 'Yes, remove',
    staysHost: 'You stay the host, and can enter again.',
    isHidden: 'Their name and points leave the standings, and they stay out. You can undo this.',
    losesPoints: ({ count }: Count) =>
      `The standings lose this entrant's ${counted(count, 'point')} for good, though the house keeps its total, and earlier tournaments keep a row with no name.`,
    changesChampion: 'This changes the champion that has been announced.',
    changesLeader: 'This changes which entrant leads.',
    withdrawsSquad: 'The squad that is being deployed is withdrawn.',
    reveals: 'Nobody else is awaited, so the plans are revealed at once.',
  },
  deployment: {
    projected: 'Deploy your squads',
    watched: 'Squads are deploying in secret',
    countdown: 'Time until the reveal',
    readiness: ({ ready, count }: Count & { ready: number }) => `${ready} of ${count} ready`,
    planning: (people: People) => `Still planning: ${peopleOf(people)}.`,
    away: (people: People) => `Away, and not ready: ${peopleOf(people)}.`,
    awayLimit: ({ seconds }: { seconds: number }) =>
      `Once the rest are ready, the room waits only until they have been away for ${counted(seconds, 'second')}.`,
    secret: 'Only your house can see these plans.',
    offline: 'Your changes count only once you are back online.',
    edge: 'Your starting edge',
    token: ({ number }: Numbered) => `No. ${number}`,
    put: ({ number, x, y }: Numbered & { x: number; y: number }) => `Put dueler ${number} at (${x}, ${y})`,
    hint: ({ number, energy }: Numbered & { energy: number }) =>
      `Tap a lane for No. ${number}, and share out ${energy} energy.`,
    queued: 'Those queued in a lane all start on its edge.',
    inLane: ({ number, lane }: { number: string; lane: number }) => `${number} in lane ${lane}`,
    inLaneSpoken: ({ number, lane }: Numbered & { lane: number }) => `Dueler ${number} in lane ${lane}`,
    energy: ({ number }: Numbered) => `Energy of dueler ${number}`,
    ready: 'Ready',
    unready: 'You are ready. Think again?',
  },
  host: {
    deploy: 'Start deployment',
    extend: ({ seconds }: { seconds: number }) => `Add ${counted(seconds, 'second')}`,
    next: 'Next tournament',
    finale: 'On to the finale',
    end: 'End the cup',
    endTitle: 'End the cup now?',
    endCost: ({ played, count }: Count & { played: number }) =>
      `Only ${played} of its ${count} tournaments will count.`,
    reveal: 'Reveal now',
    revealTitle: 'Reveal the plans now?',
    revealYes: 'Yes, reveal',
    revealCost: ({ count }: Count) =>
      `Not ready yet: ${counted(count, 'entrant')}. Their plans count as they stand, and the computer deploys for anyone with none.`,
    newCup: 'Start a new cup',
    newCupTitle: 'Start a new cup?',
    newCupYes: 'Yes, start a new cup',
    newCupCost: ({ gameNumber }: { gameNumber: number }) =>
      `The finale leaves every screen, and all points and prediction records start from nothing. The entrants stay, and this cup stays under game ${gameNumber} of this room.`,
    squadSize: 'Duelers in a squad',
    energy: 'Energy for a squad',
    seconds: 'Seconds to deploy',
    tournaments: 'Tournaments',
    twists: 'Give each tournament a twist',
  },
  own: {
    title: 'Your duelers',
    onGrid: ({ x, y, energy }: Record<'x' | 'y' | 'energy', number>) =>
      `At (${x}, ${y}), with ${energy} energy`,
    scored: ({ round, energy }: Record<'round' | 'energy', number>) =>
      `Scored a point in round ${round}, with ${energy} energy left`,
    defeated: ({ name, round }: Name & { round: number }) => `Beaten by ${name} in round ${round}`,
  },
  standings: {
    progress: ({ played, count }: Count & { played: number }) => `The House Cup after ${played} of ${count}`,
    final: ({ count }: Count) => `Final standings, after ${counted(count, 'tournament')}`,
    house: 'House',
    entrant: 'Entrant',
    points: 'Points',
    wins: 'Wins',
    duelsWon: 'Duels won',
    alsoTied: ({ rank, count }: Count & { rank: number }) =>
      `Also in place ${rank}: ${counted(count, 'more entrant')}.`,
    download: ({ format }: { format: string }) => `All standings as ${format}`,
    noneWins: 'No house wins the House Cup',
    winners: ({ houses }: { houses: string[] }) =>
      `${listed(houses)} ${plural(houses.length, { one: 'wins', other: 'share' })} the House Cup`,
    championNames: ({ names, count }: People) =>
      listed(names.length < count ? [...names, `${count - names.length} more`] : names),
    champions: ({ names, count, points }: Count & { names: string; points: number }) =>
      `${plural(count, { one: 'Champion', other: 'Champions' })}: ${names}, with ${counted(points, 'point')}`,
  },
};

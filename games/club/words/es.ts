import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as club from './en/club.js';
import type * as home from './en/home.js';
import type * as twist from './en/twists.js';

// Spanish. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { plural, counted, listed } = formatsFor('es');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'participante') : listed(names);

export const clubWords: Translated<typeof club.clubWords> = {
  calls: { deploy: 'Coloca tu equipo', deploying: 'Los equipos se colocan' },
  rules:
    'En una noche de club tienes un equipo. Reparte su energía y colócalo en el borde de tu casa, sin que lo vean las demás. La máquina iguala las casas, y el orden se sortea. Los puntos suman para la Copa de las Casas.',
  entry: {
    title: 'Únete al club',
    closed: 'Inscripción cerrada',
    asHost: 'Inscríbete tú también',
    nextTournament: 'Únete al próximo torneo',
    nextCup: 'Únete a la próxima copa',
    name: 'Tu nombre',
    house: 'Tu casa',
    sort: 'Ponme en la más pequeña',
    enter: 'Inscribirme',
    save: 'Guardar',
    change: 'Cambiar de nombre o de casa',
    entered: ({ name, house }) => `${name}, estás en ${house}`,
    playsNext: 'Juegas en el próximo torneo.',
    playsNextCup: 'A esta copa no le quedan torneos. Jugarás si el anfitrión empieza otra.',
    awaitsFirst: 'Podrás empezar cuando se apunte alguien.',
    startWhenIn: 'Empieza cuando estén todos.',
    startsSoon: 'El anfitrión empezará pronto.',
    namesake: 'Alguien se llama igual. Puedes añadir una inicial.',
    removed: 'El anfitrión te ha expulsado. Puedes seguir mirando.',
    tooLate: 'La inscripción está cerrada. Puedes mirar.',
    changeHouse: 'Cambiar de casa',
  },
  roll: {
    title: ({ count }) => `Participantes (${count})`,
    count: ({ count }) => counted(count, 'participante'),
    hint: 'Elige un nombre para cambiarlo, o para expulsar o ayudar a esa persona.',
    isOpen: 'Inscripción abierta',
    late: ({ name }) => `${name}, no juega este torneo`,
    ready: ({ name }) => `${name} ya está`,
    thinking: ({ name }) => `${name}, pensando`,
    away: 'ausente',
    more: ({ count }) => `y ${count} más`,
    computers: ({ count }) => `+ ${counted(count, 'equipo')} de la máquina`,
  },
  entrant: {
    nameSticks: 'El nombre que pongas se queda, también en torneos anteriores.',
    isAway: 'Está ausente, así que ahora no puede ser anfitrión.',
    handOver: 'Ceder el mando',
    handOverTitle: ({ name }) => `¿Ceder el mando a ${name}?`,
    handOverYes: 'Sí, cederlo',
    handOverCost: ({ hasEntered }) =>
      `Ya no podrás dirigir la noche ni borrar la sala, y solo esa persona podrá devolverte el mando.${hasEntered ? '' : ' Para eso tendrías que inscribirte antes.'}`,
    remove: 'Expulsar del club',
    removeTitle: ({ name }) => `¿Expulsar a ${name}?`,
    removeYes: 'Sí, expulsar',
    staysHost: 'Sigues al mando, y puedes volver a inscribirte.',
    isHidden: 'Su nombre y sus puntos salen de la clasificación, y no puede volver. Puedes deshacerlo.',
    losesPoints: ({ count }) =>
      `La clasificación pierde para siempre ${counted(count, 'punto')} de esta persona, aunque la casa conserva su total, y en los torneos anteriores queda una fila sin nombre.`,
    changesChampion: 'Esto cambia el campeón ya anunciado.',
    changesLeader: 'Esto cambia quién va en cabeza.',
    withdrawsSquad: 'Se retira el equipo que está colocando.',
    reveals: 'No se espera a nadie más, así que los planes se revelan en el acto.',
  },
  deployment: {
    projected: 'Coloca tu equipo',
    watched: 'Los equipos se colocan en secreto',
    countdown: 'Tiempo hasta revelar los planes',
    readiness: ({ ready, count }) => `Listos: ${ready}/${count}`,
    planning: ({ names, count }) => `Aún pensando: ${peopleOf(names, count)}.`,
    away: ({ names, count }) => `Ausentes y sin terminar: ${peopleOf(names, count)}.`,
    awayLimit: ({ seconds }) =>
      `Cuando el resto esté listo, solo se les espera hasta que lleven fuera ${counted(seconds, 'segundo')}.`,
    secret: 'Solo tu casa ve estos planes.',
    offline: 'Tus cambios solo cuentan cuando vuelva la conexión.',
    edge: 'Tu borde de salida',
    token: ({ number }) => `N.º ${number}`,
    put: ({ number, x, y }) => `Poner al duelista ${number} en (${x}, ${y})`,
    hint: ({ number, energy }) => `Toca un carril para el n.º ${number} y reparte ${energy} de energía.`,
    queued: 'Los duelistas de un mismo carril salen de la misma casilla.',
    inLane: ({ number, lane }) => `${number} en carril ${lane}`,
    inLaneSpoken: ({ number, lane }) => `Duelista ${number} en el carril ${lane}`,
    energy: ({ number }) => `Energía del duelista ${number}`,
    ready: '¡Listo!',
    unready: 'Ya estás. ¿Quieres cambiar algo?',
  },
  host: {
    deploy: 'Empezar a colocar',
    extend: ({ seconds }) => `Añadir ${counted(seconds, 'segundo')}`,
    next: 'Siguiente torneo',
    finale: 'Ir al gran final',
    end: 'Terminar la copa',
    endTitle: '¿Terminar ya la copa?',
    endCost: ({ played, count }) =>
      `Solo ${plural(played, { one: 'contará', other: 'contarán' })} ${played} de sus ${count} torneos.`,
    reveal: 'Revelar ya',
    revealTitle: '¿Revelar ya los planes?',
    revealYes: 'Sí, revelar',
    revealCost: ({ count }) =>
      `Sin terminar: ${counted(count, 'participante')}. Sus planes cuentan tal como están, y la máquina coloca por quien no tenga ninguno.`,
    newCup: 'Empezar otra copa',
    newCupTitle: '¿Empezar otra copa?',
    newCupYes: 'Sí, empezar otra',
    newCupCost: ({ gameNumber }) =>
      `El final desaparece de todas las pantallas, y los puntos y pronósticos vuelven a cero. Los participantes siguen, y esta copa queda en la partida ${gameNumber} de esta sala.`,
    squadSize: 'Duelistas por equipo',
    energy: 'Energía por equipo',
    seconds: 'Segundos para colocar',
    tournaments: 'Torneos',
    twists: 'Una regla especial en cada torneo',
  },
  own: {
    title: 'Tus duelistas',
    onGrid: ({ x, y, energy }) => `En (${x}, ${y}), con ${energy} de energía`,
    scored: ({ round, energy }) => `Puntuó en la ronda ${round}, con ${energy} de energía`,
    defeated: ({ name, round }) => `Cayó ante ${name} en la ronda ${round}`,
  },
  standings: {
    progress: ({ played, count }) => `La Copa de las Casas tras ${played} de ${counted(count, 'torneo')}`,
    final: ({ count }) => `Clasificación final, tras ${counted(count, 'torneo')}`,
    house: 'Casa',
    entrant: 'Nombre',
    points: 'Puntos',
    wins: 'Victorias',
    duelsWon: 'Duelos',
    alsoTied: ({ rank, count }) => `También en el puesto ${rank}: ${counted(count, 'participante')} más.`,
    download: ({ format }) => `Clasificación en ${format}`,
    noneWins: 'Ninguna casa gana la Copa de las Casas',
    winners: ({ houses }) =>
      `${listed(houses)} ${plural(houses.length, { one: 'gana', other: 'comparten' })} la Copa de las Casas`,
    championNames: ({ names, count }) =>
      listed(names.length < count ? [...names, `${count - names.length} más`] : names),
    champions: ({ names, count, points }) =>
      `${plural(count, { one: 'Mejor participante', other: 'Mejores participantes' })}: ${names}, con ${counted(points, 'punto')}`,
  },
};

export const twistWords: Translated<typeof twist.twistWords> = {
  titles: {
    cap: 'Regla especial: sin gigantes',
    purses: 'Regla especial: bolsas desiguales',
    purse: 'Regla especial: otra bolsa',
    narrow: 'Regla especial: un salón estrecho',
  },
  cap: ({ most }) => `Ningún duelista puede tener más de ${most} de energía.`,
  purses: ({ least, most }) =>
    least === most
      ? `Cada equipo tiene ${most} de energía.`
      : `A cada equipo le toca por sorteo de ${least} a ${most} de energía. Todas las casas reciben las mismas bolsas.`,
  closed: ({ lanes }) => `Los carriles ${listed(lanes)} están cerrados.`,
  least: ({ least }) => `Cada duelista necesita al menos ${least} de energía.`,
};

export const clubHomeWords: Translated<typeof home.clubHomeWords> = {
  open: 'Abrir una noche de club',
  listing: ({ entrants }) => counted(entrants, 'participante'),
};

import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as coming from './en/duel.js';

// Spanish. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { shortNumber, plural, counted, listed } = formatsFor('es');
const HOUSES = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
const WAYS = { G: 'la derecha', R: 'arriba', H: 'abajo', S: 'la izquierda' };
type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]}: ${values.join(', ')}.`).join(' ');

export const duelWords: Translated<typeof coming.duelWords> = {
  calls: { running: 'Hay un torneo en marcha', paused: 'Hay un torneo en pausa' },
  houses: HOUSES,
  speeds: { stately: 'Solemne', slow: 'Lenta', normal: 'Normal', fast: 'Rápida', blitz: 'Rayo' },
  bundled: {
    game3: 'Doce duelistas',
    game2: 'Uno de cada casa',
    game1: 'Cara a cara',
    edges: 'Empates y una casilla llena',
  },
  columns: {
    name: 'Nombre',
    energy: 'Energía',
    where: 'Dónde',
    house: 'Casa',
    points: 'Puntos',
    won: 'Gan.',
    lost: 'Perd.',
    dueler: 'Duelista',
    number: 'Número',
    before: 'Energía antes',
    after: 'Después',
  },
  rules: {
    open: 'Reglas',
    title: 'El Club de Duelo',
    walks: ({ name, house }) => `${name} va hacia ${WAYS[house]}`,
    move: 'En cada ronda, cada duelista da un paso, por orden de número.',
    challenge: 'Quien entra en una casilla reta a los de otras casas que haya allí.',
    duel: 'Gana la energía más alta, y se le resta la del perdedor, que queda fuera. Con la misma energía empatan y siguen los dos.',
    score: 'Salir por el borde opuesto da un punto a la casa.',
  },
  grid: {
    label: ({ count }) => `La cuadrícula, con ${counted(count, 'duelista')}`,
    amount: ({ count }) => shortNumber(count),
    computer: ({ tag }) => `CPU ${tag}`,
    ofHouses: ({ name, houses }) => `${name} de ${housesOf(houses)}`,
    duelers: ({ count }) => `Duelistas (${count})`,
    square: ({ x, y }) => `(${x}, ${y})`,
    scored: 'puntuó',
    defeated: 'cayó',
  },
  score: {
    label: 'Puntos de las casas',
    inPlay: ({ count }) => `${count} en juego`,
    inPlayFigure: ({ figure }) => `${figure} en juego`,
    points: ({ figure, count }) => `${figure} ${plural(count, { one: 'punto', other: 'puntos' })}`,
    shortPoints: ({ figure, count }) => `${figure} ${plural(count, { one: 'pt', other: 'pts' })}`,
    energy: ({ figure }) => `${figure} de energía`,
    allWin: 'Las cuatro casas comparten la victoria',
    noneWins: 'No gana ninguna casa',
    winners: ({ houses }) => `${plural(houses.length, { one: 'Gana', other: 'Ganan' })} ${housesOf(houses)}`,
  },
  moment: {
    over: 'El torneo ha terminado',
    replay: ({ round }) => (round > 0 ? `Repetición de la ronda ${round}` : 'Repetición, al principio'),
    stopped: ({ round }) => (round > 0 ? `Detenido tras la ronda ${round}` : 'Detenido antes de la ronda 1'),
    waiting: 'Esperando el comienzo',
    paused: ({ round }) => (round > 0 ? `Ronda ${round}, en pausa` : 'Antes de la ronda 1, en pausa'),
    running: ({ round }) => (round > 0 ? `Ronda ${round}` : 'Va a empezar la ronda 1'),
    lasted: ({ count }) => `Tras ${counted(count, 'ronda')}. Retrocede para volver a verlo.`,
    onGrid: ({ count }) => `${counted(count, 'duelista')} en la cuadrícula.`,
    challenges: ({ name, rival }) => `${name} reta a ${rival}`,
    won: ({ name, rival }) => `${name} vence a ${rival}`,
    lost: ({ name, rival }) => `${name} cae ante ${rival}`,
    tied: ({ name, rival }) => `${name} empata con ${rival}`,
    bothStay: 'Empate: siguen los dos.',
    winner: ({ name, energy }) => `Gana ${name}, con ${energy} de energía.`,
  },
  commentary: {
    title: 'Narración',
    earlier: 'Ver lo anterior',
    later: 'Ver lo siguiente',
    why: '¿Por qué?',
    round: ({ round }) => `Empieza la ronda ${round}.`,
    move: ({ name, x, y }) => `${name} avanza a (${x}, ${y}).`,
    score: ({ name }) => `${name} sale de la cuadrícula.`,
    won: ({ name, rival }) => `${name} reta a ${rival}. Gana ${name}.`,
    lost: ({ name, rival }) => `${name} reta a ${rival}. Gana ${rival}.`,
    tied: ({ name, rival }) => `${name} reta a ${rival}. Empatan.`,
    sum: ({ duels, ties }) =>
      `${counted(duels, 'duelo')}: ${counted(duels - ties, 'derrota')} y ${counted(ties, 'empate')}.`,
  },
  why: {
    title: ({ round, x, y }) => `Ronda ${round}, en (${x}, ${y})`,
    challenger: ({ name, rival, hadMoved }) =>
      `Se mueve por orden de número. ${rival} ${hadMoved ? 'ya había llegado aquí' : 'aún no se había movido'}, así que retó ${name}, al entrar en la casilla.`,
    order: ({ name, count }) =>
      `También se reta por orden de número, así que ${name} ya llevaba aquí ${counted(count, 'duelo')}.`,
    tie: ({ energy }) => `Los dos tenían ${energy} de energía. Es un empate: nada cambia y siguen los dos.`,
    win: ({ winner, loser, high, low }) =>
      `${high} gana a ${low}. ${winner} se queda con ${high} − ${low} = ${high - low}, y ${loser} deja la cuadrícula.`,
  },
  pace: {
    start: 'Empezar',
    pause: 'Pausa',
    resume: 'Seguir',
    step: 'Una ronda más',
    speed: 'Velocidad',
    stop: 'Detener',
    stopTitle: '¿Detener este torneo?',
    stopYes: 'Detener y volver a la plantilla',
    stopCost:
      'Acaba sin ganador, y sus pronósticos no cuentan. Después puedes cambiar la plantilla y empezar de nuevo.',
    again: 'Jugarlo otra vez',
    againHint: 'Antes de empezar, el público puede pronosticar y tú puedes cambiar la plantilla.',
    finishRound: 'Acabar la ronda',
  },
  replay: {
    label: 'Repetición',
    position: ({ round, step, steps }) => `Ronda ${round}, paso ${step} de ${steps}`,
    back: 'Volver al resultado',
    project: 'Mostrar mi repetición en el proyector',
    projectEarlier: 'Abrir este torneo en vista de proyector',
  },
  predictions: {
    title: '¿Quién ganará?',
    label: 'Tu pronóstico',
    soFar: ({ count }) => `${counted(count, 'pronóstico')} por ahora.`,
    choose: 'Elige una casa antes de que empiece el torneo.',
    offline: 'Podrás pronosticar cuando vuelva la conexión.',
    sending: 'Tu elección aún no ha llegado a la sala.',
    made: ({ house }) => `Has elegido ${HOUSES[house]}.`,
    own: ({ house }) => `Tu pronóstico: ${HOUSES[house]}`,
    closed: 'Los pronósticos se cerraron al empezar este torneo. Si hay otro, podrás pronosticar aquí.',
    right: '¡Acertaste!',
    wrong: 'Esta vez no.',
    record: ({ right, made }) => `Llevas ${right} de ${made}.`,
    cameTrue: ({ right, made }) =>
      made === 1
        ? `El único pronóstico ${right ? 'acertó' : 'falló'}.`
        : `Pronósticos acertados: ${right} de ${made}.`,
    last: ({ house, wasRight }) =>
      `Tu último pronóstico, ${HOUSES[house]}, ${wasRight ? 'acertó' : 'falló'}.`,
    seeLast: 'Ver cómo acabó el último torneo',
    stopped: ({ house }) =>
      `El anfitrión detuvo el último torneo, así que tu pronóstico, ${HOUSES[house]}, no cuenta.`,
  },
  results: {
    title: 'Estadísticas',
    totals: ({ duels, ties, survivors, energy }) =>
      `${counted(duels, 'duelo')}, con ${counted(ties, 'empate')}. ${counted(survivors, 'superviviente')}, con ${energy} de energía.`,
    mostWins: ({ names, count, wins }) =>
      names.length === 0
        ? 'Más duelos ganados: nadie.'
        : `Más duelos ganados: ${listed(names.length < count ? [...names, `${count - names.length} más`] : names)} (${wins}${names.length > 1 ? ' cada uno' : ''}).`,
    download: 'Descargar',
    transcript: 'Crónica (en inglés)',
    roster: 'Plantilla',
    csv: 'CSV',
    json: 'JSON',
  },
  plots: {
    title: 'Ronda a ronda',
    energy: 'Energía por ronda',
    points: 'Puntos por ronda',
    energySpoken: ({ totals }) => `Energía por ronda. ${seriesOf(totals)}`,
    pointsSpoken: ({ totals }) => `Puntos por ronda. ${seriesOf(totals)}`,
  },
  roster: {
    deal: ({ count }) => `Sortear casas, energías y casillas para estos ${count} nombres`,
    title: 'Plantilla',
    bundled: 'Plantillas incluidas',
    own: 'La tuya',
    format: 'Un duelista por línea: nombre, casa, energía, x, y',
    overtaken:
      'La plantilla se cambió en otra pestaña u otro dispositivo. Deshacer recupera la que tenías aquí.',
    tooLargeAdvice: 'Juega una plantilla mayor en la terminal, con «duelhall duel ARCHIVO».',
    open: 'Abre o suelta un archivo',
    edit: 'Editar en la cuadrícula, o al azar',
    undo: 'Deshacer',
  },
  editor: {
    title: 'Toca una casilla',
    tool: 'Para añadir o quitar un duelista',
    remove: 'Quitar',
    anyName: 'Cualquiera',
    size: 'Duelistas',
    random: 'Plantilla al azar',
    clear: 'Vaciar',
    done: 'Listo',
    mendFirst: 'Corrige antes el texto de la plantilla.',
    squares: 'Las casillas de la cuadrícula',
    square: ({ x, y, names }) => `(${x}, ${y}): ${names.join(', ') || 'vacía'}`,
  },
};

export const duelHomeWords: Translated<typeof coming.duelHomeWords> = {
  card: 'Cuatro casas cruzan la cuadrícula y se baten donde se encuentran. Mira cómo le va a una plantilla, o abre una noche de club, donde cada cual inscribe un equipo desde su móvil.',
  host: 'Crear un duelo',
  listing: ({ duelers }) => counted(duelers, 'duelista'),
};

export const comingWords: Translated<typeof coming.comingWords> = {
  next: ({ name, rival }) => `A continuación: ${name} contra ${rival}`,
};

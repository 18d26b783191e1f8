import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as home from './en/home.js';
import type * as organiser from './en/organiser.js';
import type * as stakes from './en/stakes.js';
import type * as tournament from './en/tournament.js';

// Spanish. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, plural, counted, listed } = formatsFor('es');
const LEVELS = { random: 'al azar', easy: 'fácil', medium: 'medio', master: 'maestro' };
const FORMATS = { swiss: 'Suizo', round_robin: 'Liga', knockout: 'Eliminatoria', rolling: 'Continuo' };

export const tournamentWords: Translated<typeof tournament.tournamentWords> = {
  formats: FORMATS,
  setup: {
    title: 'Crear un torneo',
    game: 'Juego',
    format: 'Formato',
    formats: {
      swiss: 'Todos juegan cada ronda, contra alguien con puntos parecidos. Se puede entrar tarde.',
      round_robin: 'Todos contra todos, una vez. Mejor hasta ocho.',
      knockout: 'Cada pareja juega dos partidas, y pasa quien gana.',
      rolling:
        'Sin rondas: quien queda libre recibe rival, hasta que se acaba el tiempo. Se puede entrar y salir.',
    },
    entrants: 'Participantes previstos',
    length: ({ entrants, rounds, minutes }) =>
      `Con ${counted(entrants, 'participante')}: ${counted(rounds, 'ronda')}, alrededor de ${minutes < 120 ? counted(minutes, 'minuto') : counted(Math.round(minutes / 60), 'hora')}.`,
    runsOut: ({ rounds }) =>
      `Nadie repite rival, así que acaba antes de la ronda ${rounds}, salvo que entren más.`,
    more: 'Más ajustes',
    rounds: 'Rondas',
    enoughRounds: 'Las necesarias',
    break: 'Segundos entre rondas',
    firstMove: 'Segundos para la primera jugada',
    rated: 'Las partidas cuentan para la puntuación',
    open: 'Abrir la inscripción',
    rollingLength: ({ minutes }) => `Unos ${number(minutes)} minutos, con las últimas partidas.`,
  },
  stage: {
    entry: 'Inscripción abierta',
    beginning: 'Empieza el torneo',
    round: ({ round, rounds }) => `Ronda ${round} de ${rounds}`,
    afterRound: ({ round, rounds }) => `Tras la ronda ${round} de ${rounds}`,
    knockoutRound: ({ round, left }) =>
      ['La final', 'Semifinales', 'Cuartos de final'][left] ?? `Ronda ${round}`,
    leg: ({ round, leg }) => (leg > 2 ? `${round}, desempate` : `${round}, partida ${leg}`),
    entrants: ({ count }) => counted(count, 'participante'),
    progress: ({ ended, count }) =>
      `${number(ended)} de ${counted(count, 'partida terminada', 'partidas terminadas')}`,
    next: 'Próximas partidas en',
    paused: 'El anfitrión ha pausado el torneo.',
    finished: 'Clasificación final',
    endings: {
      complete: 'Se han jugado todas las rondas.',
      no_pairings: 'Acabó antes: con otra ronda, alguien habría repetido rival o descanso.',
      too_few: 'Acabó antes: quedaban menos de dos para jugar.',
      ended_by_host: 'El anfitrión lo terminó antes de tiempo.',
    },
    rated: 'Puntuable',
    rolling: 'En juego',
    timeLeft: 'Tiempo restante:',
    timeUp: 'Últimas partidas',
    finalsNext: 'Llega la fase final',
    finals: ({ count }) => `Fase final de ${count}`,
  },
  own: {
    name: 'Tu nombre',
    hostPlays: 'Para jugar tú también, inscríbete con tu nombre',
    enter: 'Entrar',
    late: 'Juegas desde la próxima ronda.',
    tooLate: 'Ya están sorteadas todas las rondas: puedes mirar, pero no inscribirte.',
    waiting: 'Estás dentro. Cuando el anfitrión empiece, esta página te lleva a tu tablero.',
    between: 'Estás dentro. Esta página te lleva a tu próxima partida.',
    unpaired: 'No juegas esta ronda. Esta página te lleva a tu próxima partida.',
    lastPlayed: 'No te quedan partidas.',
    bye: 'Esta ronda descansas, y eso da un punto.',
    playing: 'Tu partida está en juego.',
    toBoard: 'Ir a tu tablero',
    knockedOut: 'Has quedado fuera. Quédate a ver el resto.',
    statuses: {
      resting: 'Te saltas la próxima ronda.',
      absent: 'Faltaste a tu partida, así que no tendrás rival hasta que digas que has vuelto.',
      withdrawn: 'Te has retirado.',
      removed: 'El anfitrión te ha expulsado de este torneo.',
    },
    finishedAs: ({ rank, count }) => `Has quedado en el puesto ${rank} de ${count}.`,
    sitOut: 'Saltarme una ronda',
    comeBack: 'He vuelto',
    withdraw: 'Retirarme',
    askWithdraw: '¿Te retiras?',
    yesWithdraw: 'Sí, me retiro',
    withdrawing: {
      early: 'Puedes volver hasta que empiece el torneo.',
      swiss:
        'Conservas tus puntos y puedes volver. La partida en juego sigue. Si quedan menos de dos, el torneo acaba.',
      round_robin:
        'Puedes volver, pero pierdes cada partida a la que faltes. La partida en juego sigue. Si quedan menos de dos, el torneo acaba.',
      knockout: 'Si no vuelves antes de tu próxima partida, pasa tu rival. La partida en juego sigue.',
    },
    begun: 'Tu partida ha empezado',
    chime: 'Sonar cuando empiece tu partida',
    mayQualify: 'Si llegas a la fase final, esta página te lleva a tu tablero.',
    takeBreak: 'Descansar',
    onBreak: 'No tendrás rival hasta que digas que has vuelto.',
  },
  host: {
    teams: 'Equipos',
    title: 'Tú diriges el torneo',
    start: 'Empezar el torneo',
    askStart: '¿Empezar el torneo?',
    yesStart: 'Sí, empezar',
    starting: ({ count, takesLatecomers }) =>
      `Se empareja ya a ${counted(count, 'participante')}. ${takesLatecomers ? 'Quien llegue tarde juega desde la ronda siguiente.' : 'Después ya no puede entrar nadie.'}`,
    stillWaiting: ({ count }) => `Aún esperan a que los admitas: ${count}.`,
    needsTwo: 'Hacen falta dos participantes para empezar.',
    runsItself:
      'Desde aquí sigue solo, aunque cierres esta página. Toca un nombre para decidir una partida o expulsar a alguien.',
    pause: 'Pausar entre rondas',
    skip: 'Empezar ya las próximas partidas',
    addComputer: 'Añadir una máquina',
    end: 'Terminar antes',
    askEnd: '¿Terminar el torneo?',
    yesEnd: 'Sí, terminarlo',
    ending:
      'Las partidas en juego se anulan sin resultado, y la clasificación pasa a ser final. No se puede deshacer.',
    deleting: 'Se borran para todos el torneo, sus partidas y sus nombres. No se puede deshacer.',
    remove: 'Expulsar',
    askRemove: ({ name }) => `¿Expulsar a ${name}?`,
    yesRemove: 'Sí, expulsar',
    removing:
      'Pierde la partida en juego, y no vuelve salvo que lo deshagas. Su nombre sale de la clasificación y de las partidas.',
    rule: 'Decidir',
    ruleTitle: ({ red, blue }) => `Decidir ${red} contra ${blue}`,
    ruling: 'Todos lo verán como decisión del anfitrión. Si la partida está en juego, se detiene ya.',
    result: 'Resultado',
    ratingStays:
      'Una decisión no cambia ninguna puntuación: una partida terminada sigue puntuada como se jugó, y una en juego no puntúa.',
    yesRule: 'Decidir así',
    seed: 'Cabezas de serie',
    pausePairing: 'Pausar los emparejamientos',
  },
  standings: {
    computerName: ({ name, level }) =>
      `${name} (máquina, ${(LEVELS as Record<string, string>)[level] ?? level})`,
    title: 'Clasificación',
    entrants: 'Participantes',
    nobody: 'Aún no se ha inscrito nadie.',
    removed: 'Participante expulsado',
    name: 'Nombre',
    points: 'Puntos',
    buchholz: 'Buchholz',
    buchholzShort: 'BH',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'tú', resting: 'descansa', absent: 'faltó', withdrawn: 'se retiró', away: 'ausente' },
    all: ({ count }) => `Ver los ${count}`,
    tiebreaks:
      'Los empates a puntos se deshacen por Buchholz y luego por Sonneborn-Berger. Buchholz suma los puntos de tus rivales, así que premia los cruces difíciles. Sonneborn-Berger suma los puntos de aquellos a quienes ganaste, y la mitad de aquellos con quienes hiciste tablas.',
    unplayed:
      'En un suizo, una ronda que no jugaste cuenta como un rival con tus mismos puntos, hasta la mitad del número de rondas o, tras una incomparecencia, hasta los puntos de ese rival. Las rondas a las que un rival faltó desde la última vez que se presentó cuentan como tablas suyas.',
    crossTable: 'Tabla cruzada',
    crossTableKey:
      'Cada casilla tiene el resultado y, debajo, el puesto del rival. Abre la partida. Una estrella marca una decisión del anfitrión, y los paréntesis, una partida no jugada.',
    bracket: 'Cuadro',
    undecided: 'Por decidir',
    bye: 'Descansa',
    files: {
      'standings.csv': 'Clasificación (CSV)',
      'games.csv': 'Partidas (CSV)',
      'standings.json': 'Clasificación (JSON)',
      'games.json': 'Partidas (JSON)',
    },
    withdrawn: 'Retirados antes de jugar',
    headToHead: 'En una liga cuentan primero las partidas entre los empatados.',
    third: 'Tercer puesto',
    finals: 'La fase final decide los primeros puestos y no da puntos.',
  },
  games: {
    wall: 'Los tableros',
    against: ({ round, name }) => `Ronda ${round}, contra ${name}`,
    bye: ({ round }) => `Ronda ${round}, descanso`,
    scoreAgainst: ({ round, name, score }) => `Ronda ${round}, contra ${name}: ${score}`,
    inPlay: 'En juego',
    ruling: 'Decisión del anfitrión',
    walkover: 'Sin rival',
    forfeit: 'Incomparecencia',
    beats: ({ winner, loser }) => `${winner} gana a ${loser}`,
    draws: ({ red, blue }) => `Tablas entre ${listed([red, blue])}`,
    noResult: ({ red, blue }) => `Sin resultado entre ${listed([red, blue])}`,
    wins: ({ name }) => `Gana ${name}`,
    draw: 'Tablas',
    none: 'Sin resultado',
    noneYet: 'Aún no hay partidas.',
    follow: 'Seguir sus partidas',
    following: ({ name }) => `Sigues a ${name}, y te llevamos a cada partida suya.`,
    unfollow: 'Dejar de seguir',
    returning: ({ seconds }) => `Vuelves a la clasificación en ${seconds}\u00a0s.`,
    stay: 'Quedarme aquí',
    ruled: ({ verdict }) => `El anfitrión ha decidido esta partida, diga lo que diga el tablero. ${verdict}.`,
    decider: ({ name }) => `Este es el desempate. Con tablas, pasa ${name}.`,
    hasBye: ({ name }) => `${name} descansa`,
  },
  podium: {
    wins: ({ name }) => `¡Gana ${name}!`,
    shared: ({ count }) => `${number(count)} comparten el primer puesto`,
    tiebreak: 'Los empates a puntos se deshacen por la fuerza de los rivales.',
    others: ({ count }) => `y ${number(count)} más`,
    points: ({ points, count }) => `${points} ${plural(count, { one: 'punto', other: 'puntos' })}`,
  },
  rules: {
    button: 'Reglas',
    title: 'Cómo funciona el torneo',
    points: 'Ganar da 1, las tablas ½ y perder 0.',
    formats: {
      swiss:
        'En un suizo juegas contra alguien con puntos parecidos, sin repetir rival. Si el número es impar, alguien descansa y suma 1.',
      round_robin: 'En una liga todos se enfrentan una vez. Si tu rival no está, ganas sin jugar.',
      knockout:
        'En una eliminatoria cada pareja juega dos partidas, cambiando de bando. Si empatan, decide una tercera, en la que con tablas pasa quien juega en segundo lugar. Los cabezas de serie, o si no los primeros en inscribirse, pasan sin jugar si sobran plazas.',
      rolling:
        'En un torneo continuo juegas en cuanto alguien más queda libre. Las partidas en juego al acabar el tiempo cuentan.',
    },
    firstMove:
      'Si no haces a tiempo tu primera jugada, pierdes la partida y no tendrás rival hasta que digas que has vuelto.',
    fair: 'No se deshacen jugadas, y la máquina no ocupa sitios ni analiza partidas hasta que acabe el torneo.',
  },
};

export const tournamentHomeWords: Translated<typeof home.tournamentHomeWords> = {
  host: 'Crear un torneo',
  listing: ({ format, title, entrants }) =>
    `${title}: ${FORMATS[format].toLowerCase()}, ${counted(entrants, 'participante')}`,
};

export const stakeWords: Translated<typeof stakes.stakeWords> = {
  title: 'Por el título',
  third: 'Por el tercer puesto',
  next_round: 'Por pasar de ronda',
  bothLead: 'Duelo de líderes',
  bothBehind: ({ gap }) => `Ambos a ${gap} del líder`,
  leads: ({ name }) => `Defiende el liderato: ${name}`,
  behind: ({ name, gap }) => `A ${gap} del líder: ${name}`,
  upset: '¡Sorpresa!',
};

export const organiserWords: Translated<typeof organiser.organiserWords> = {
  printPairings: 'Imprimir los emparejamientos',
  first: 'Mueve primero',
  second: 'Mueve después',
  byRating: 'Por puntuación',
  bySeason: 'Por la clasificación de la temporada',
  teamNames: 'Los nombres de los equipos, separados por comas',
  dealing:
    'Todos se reparten de nuevo entre estos equipos, para que queden igualados. Sin nombres, no hay equipos. Toca luego un nombre para cambiar a esa persona.',
  deal: 'Repartir por igual',
  pairings: 'Emparejamientos',
  board: 'Tablero',
  result: 'Resultado',
  title: 'Título (opcional)',
  startsAt: 'Empieza solo el (opcional)',
  startsIn: ({ time }) => `Empieza en ${time}`,
  overdue: 'Empieza en cuanto haya dos inscritos.',
  calendar: 'Añadir al calendario',
  untitled: 'Torneo',
  seeding:
    'Toca los nombres en orden, empezando por el mejor. Los demás siguen por orden de inscripción. Los dos mejores solo pueden cruzarse en la final.',
  saveSeeds: 'Guardar el orden',
  minutes: 'Minutos de emparejamientos',
  finals: 'Fase final para los mejores',
  noFinals: 'No',
  thirdPlace: 'Jugar por el tercer puesto',
};

import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// Spanish. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, shortNumber, dateAndTime, plural, listed } = formatsFor('es');
const counted = (count: number, one: string, other = `${one}s`): string =>
  `${number(count)} ${plural(count, { one, other })}`;
const quoted = (texts: string[]): string => listed(texts.map((text) => `«${text}»`));

const HOUSES = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
const WAYS = { G: 'la derecha', R: 'arriba', H: 'abajo', S: 'la izquierda' };
const SIDES = { red: 'Rojo', blue: 'Azul' };
const LANES = { red: 'columna', blue: 'fila' };
const CELLS = { '-': 'horizontal', '|': 'vertical', '+': 'cruz', X: 'candado', ' ': 'vacía' };
const TILES = { '-': 'ficha horizontal', '|': 'ficha vertical', '+': 'cruz', X: 'ficha fija', ' ': 'ficha' };
const LEVELS = { random: 'al azar', easy: 'fácil', medium: 'medio', master: 'maestro' };
const OFFERS = { draw: 'tablas', takeback: 'deshacer', rematch: 'la revancha' };
const FORMATS = { swiss: 'Suizo', round_robin: 'Liga', knockout: 'Eliminatoria' };
const FIELDS: Record<string, string> = { name: 'nombre', house: 'casa', energy: 'energía' };
const SEPARATORS = { commas: 'comas', semicolons: 'punto y coma', tabs: 'tabuladores' };

type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]}: ${values.join(', ')}.`).join(' ');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'participante') : listed(names);
const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'La energía' : `La coordenada ${column}`);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game}, sala de ${host ?? 'un invitado'}`,
  titles: {
    editor: 'Editor de tableros',
    puzzles: 'Problemas',
    lesson: 'La lección',
    me: 'Tu página',
    operator: 'Administración',
    missing: 'No encontrado',
  },
  noPage: 'Aquí no hay ninguna página',
  needsScript: 'duelhall necesita JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  games: { duel: 'El Club de Duelo', club: 'Noche de club', labyrinth: 'El Laberinto', tournament: 'Torneo' },
  calls: {
    tournament: 'Hay un torneo en marcha',
    paused: 'Hay un torneo en pausa',
    deploy: 'Coloca tu equipo',
    deploying: 'Los equipos se colocan',
    yourTurn: 'Te toca',
    offer: 'Tienes una oferta',
    turnAndOffer: 'Te toca, y hay una oferta',
    inTitle: ({ call, title }) => `${call} · ${title}`,
  },
  invite: {
    title: 'Invitar',
    code: ({ code }) => `Código de sala ${code}`,
    scan: ({ address }) => `Escanéalo, o escríbelo en ${address}`,
    link: 'Enlace de la sala',
    projector: 'Abrir la vista de proyector',
    onlyHere: 'Solo este ordenador puede acceder al servidor.',
    unreachable: ({ host, publicUrl }) =>
      `Este enlace solo funciona en este ordenador: nadie más puede acceder al servidor. Conéctalo a una red e inícialo sin ${host}, o con ${publicUrl}.`,
    open: 'Abrir en duelhall',
    embed: 'Insertar en una web',
    report: 'Denunciar',
    qrCode: 'El enlace como código QR',
  },
  past: {
    label: 'Estás viendo el pasado',
    move: 'Una jugada anterior',
    game: ({ shown, latest }) => `Partida ${shown} de ${latest}`,
    timeLeft: 'Tiempo restante',
    back: 'Al presente',
    games: 'Partidas de esta sala',
    latest: ({ number }) => `${number} (última)`,
  },
  reactions: {
    names: { good_luck: 'Suerte', well_played: 'Bien jugado', wow: 'Guau', oops: 'Uy', thanks: 'Gracias' },
    you: 'Tú',
    watcher: 'Alguien del público',
    speaker: ({ who }) => `${who}:`,
    mute: 'Silenciar reacciones',
  },
  people: {
    title: 'En la sala',
    you: 'tú',
    host: 'anfitrión',
    away: 'ausente',
    watchers: ({ count }) => counted(count, 'espectador', 'espectadores'),
  },
  door: { settings: 'Cómo se eligen los nombres', generated: 'Al entrar recibes un nombre.' },
  settings: {
    title: 'Ajustes',
    listed: 'Mostrar esta sala en la portada',
    move: 'Pasar a otro dispositivo',
    delete: 'Borrar la sala',
    askDelete: '¿Borrar esta sala?',
    yesDelete: 'Borrar para todos',
    deleting: 'Se borran sus partidas y todos sus nombres, y su enlace deja de funcionar.',
  },
  room: {
    joining: 'Entrando…',
    missing: 'Aquí no hay ninguna sala',
    wontOpen: 'Esta sala no se abre',
    goHome: 'Crea una partida o escribe un código',
    moved: 'Has pasado a otro dispositivo. Este solo mira.',
  },
  trouble: {
    screenSleeps: 'Esta página no puede mantener la pantalla encendida. Alarga su tiempo de espera.',
    unreachable: 'No se puede conectar con el servidor. Inténtalo de nuevo.',
    strayFile: 'Ahora no hay dónde poner un archivo.',
    offline: 'Sin conexión con el servidor. Reconectando…',
    unfetched: 'No se pudo cargar parte de la página.',
    reload: 'Recargar',
    estimated: ({ label }) => `${label}, estimado sin conexión`,
  },
  controls: {
    copy: 'Copiar',
    copied: 'Copiado',
    selected: 'Seleccionado',
    close: 'Cerrar',
    cancel: 'Cancelar',
    name: 'Nombre',
    save: 'Guardar',
    outOfRange: ({ label, min, max }) => `${label}: escribe un número entero de ${min} a ${max}.`,
  },
  stepper: {
    label: 'Repetición',
    start: 'Al principio',
    back: 'Atrás',
    forward: 'Adelante',
    end: 'Al final',
  },
  topBar: {
    brand: 'duelhall',
    home: 'Portada de duelhall',
    nav: 'Página',
    language: 'Idioma',
    yourPage: 'Tu página',
    yourName: 'Tu nombre',
    changeName: ({ name }) => `Cambiar tu nombre: ${name}`,
  },
};

export const nameWords: Catalogue['nameWords'] = {
  guest: 'Un invitado',
  nameless: 'Participante',
  computer: ({ house, member }) => `CPU ${house}${member}`,
  dueler: ({ name, member }) => `${name} ${member}`,
};

export const homeWords: Catalogue['homeWords'] = {
  cards: {
    duel: 'Cuatro casas cruzan la cuadrícula y se baten donde se encuentran. Mira cómo le va a una plantilla, o abre una noche de club, donde cada cual inscribe un equipo desde su móvil.',
    hostDuel: 'Crear un duelo',
    openClub: 'Abrir una noche de club',
    labyrinth:
      'Desliza fichas para trazar un camino por el tablero y romper el de tu rival. Juega con un amigo o con la máquina.',
    hostTournament: 'Crear un torneo',
    playLabyrinth: 'Jugar al Laberinto',
    play: ({ title }) => `Jugar a ${title}`,
  },
  code: {
    label: 'Código de sala',
    join: 'Entrar',
    malformed: ({ length }) => `Un código de sala tiene ${length} letras y cifras.`,
    unknown: ({ code }) => `No existe la sala ${code}. Comprueba el código con tu anfitrión.`,
  },
  hall: {
    title: 'El salón está abierto',
    lead: 'Juega ya o crea una partida. Sin cuenta.',
    leadInApp: 'Juega ya o crea una partida.',
    footer: 'Un proyecto de fans, no oficial.',
  },
  rooms: {
    open: 'Salas abiertas',
    join: 'Entrar',
    watch: 'Mirar',
    yours: 'Tus salas',
    statuses: { waiting: 'En espera', playing: 'En juego', finished: 'Terminada' },
    roles: { Host: 'Anfitrión', Player: 'Jugador', Watcher: 'Espectador' },
    listing: ({ host, detail, watchers }) =>
      `${host} · ${detail} · ${counted(watchers, 'espectador', 'espectadores')}`,
    visit: ({ room, role, at }) => `${room} · ${role} · ${dated('es', 'both', at)}`,
  },
  details: {
    duel: ({ duelers }) => counted(duelers, 'duelista'),
    club: ({ entrants }) => counted(entrants, 'participante'),
    labyrinth: ({ hasOpenSeat, level, clock }) => {
      const match = hasOpenSeat
        ? 'Hay un sitio libre'
        : level
          ? `Contra la máquina (${LEVELS[level]})`
          : 'Dos jugadores';
      return clock ? `${match}, ${clock}` : match;
    },
    tournament: ({ format, title, entrants }) =>
      `${title}: ${FORMATS[format].toLowerCase()}, ${counted(entrants, 'participante')}`,
  },
};

export const labyrinthWords: Catalogue['labyrinthWords'] = {
  actions: {
    level: '¿Con qué nivel debe jugar?',
    levels: { random: 'Clásico\n(al azar)', easy: 'Fácil', medium: 'Medio', master: 'Maestro' },
    standUp: 'Levantarse',
    askStandUp: '¿Te levantas?',
    yesStandUp: 'Sí, me levanto',
    standingUp: 'Sigues mirando, y cualquiera puede ocupar tu sitio. Nadie gana ni pierde.',
    free: ({ side }) => `Liberar el sitio de ${SIDES[side]}`,
    askFree: ({ side }) => `¿Liberar el sitio de ${SIDES[side]}?`,
    yesFree: 'Sí, liberarlo',
    freeing: ({ name }) =>
      `${name} sigue mirando, y otra persona puede ocupar el sitio. Nadie gana ni pierde.`,
    scoreResets: 'El marcador vuelve a 0.',
    meanwhile: 'Jugar mientras con la máquina',
    seatComputer: 'Sentar a la máquina',
    rematch: 'Revancha',
    newGame: 'Nueva partida',
    takeBack: 'Deshacer',
    offerDraw: 'Tablas',
    surrender: 'Rendirse',
    askSurrender: '¿Te rindes?',
    yesSurrender: 'Sí, me rindo',
    playOn: 'Seguir jugando',
    surrendering: 'Tu rival gana esta partida.',
  },
  board: {
    cells: CELLS,
    lanes: 'Tus carriles',
    lane: ({ side, lane, isBlocked, cells }) =>
      `Empujar en la ${LANES[side]} ${lane}.${isBlocked ? ' Bloqueada: pierdes el turno.' : ''} Desde tu lado: ${cells.map((cell) => CELLS[cell]).join(', ')}.`,
    caption: ({ size }) =>
      `El tablero. Rojo empuja hacia arriba desde la fila ${size}, y Azul hacia la derecha desde la columna 1.`,
    column: ({ lane }) => `Columna ${lane}`,
    row: ({ lane }) => `Fila ${lane}`,
    cell: ({ owner, cell }) => (owner ? `${CELLS[cell]} de ${SIDES[owner]}` : CELLS[cell]),
    forfeited: ({ side, lane }) =>
      `Un candado bloquea la ${LANES[side]} ${lane}, y ${SIDES[side]} pierde el turno.`,
    pushed: ({ side, lane, tile }) => `${SIDES[side]} metió una ${TILES[tile]} en la ${LANES[side]} ${lane}.`,
  },
  moves: {
    losing: ({ move }) => `${move} Esto costó la partida.`,
    missedWin: ({ move }) => `${move} Se escapó una victoria.`,
    mistake: ({ move }) => `${move} Un error.`,
    title: 'Jugadas',
    review: 'Analizar la partida',
    after: ({ plies }) => `Tras ${counted(plies, 'turno')}`,
  },
  prompts: {
    moveWithin: ({ seconds }) => `Juega en ${seconds}\u00a0s o pierdes la partida.`,
    moveOrCallOff: ({ seconds }) => `Juega en ${seconds}\u00a0s o se anula la partida.`,
    opponentHas: ({ seconds }) => `Tu rival tiene ${seconds}\u00a0s para jugar.`,
    asked: ({ offer, isAway }) => `Has pedido ${OFFERS[offer]}.${isAway ? ' Tu rival no está.' : ''}`,
    asks: ({ offer }) => `Tu rival pide ${OFFERS[offer]}.`,
    withdraw: 'Retirar',
    accept: 'Aceptar',
    decline: 'Rechazar',
    left: 'Tu rival se ha ido.',
    claimIn: ({ seconds }) => `Podrás reclamar la victoria en ${seconds}\u00a0s.`,
    gone: 'Tu rival no ha vuelto.',
    claim: 'Reclamar la victoria',
    giveSeat: 'Dar su sitio a la máquina',
    takebackLater: 'Podrás volver a pedir deshacer tras la próxima jugada.',
    drawLater: 'Podrás volver a ofrecer tablas tras la próxima jugada.',
    asksLosingDraw: 'Te ofrecen tablas. Quedarías fuera.',
  },
  rules: 'Reglas',
  seats: {
    sides: SIDES,
    label: ({ side, level, isYou, isAway }) =>
      [SIDES[side], level && LEVELS[level], isYou && 'tú', isAway && 'ausente'].filter(Boolean).join(', '),
    clock: ({ side }) => `Reloj de ${SIDES[side]}`,
    computer: 'Máquina',
    open: 'Sitio libre',
    score: 'Marcador',
    scoreIs: ({ score }) => `Puntos: ${score}`,
    takeBack: 'Recuperar tu sitio',
    sit: ({ side }) => `Jugar con ${SIDES[side]}`,
    replace: ({ side }) => `Jugar con ${SIDES[side]}, en lugar de la máquina`,
    closed: ({ side }) => `El anfitrión ha cerrado el sitio de ${SIDES[side]}.`,
    keptForYou: 'La máquina te guarda el sitio.',
    kept: ({ side, name }) => `La máquina le guarda el sitio de ${SIDES[side]} a ${name}.`,
    noneFree: 'Ya no quedan sitios, así que estás mirando.',
    invite: 'Invita a tu rival',
  },
  status: {
    wins: ({ side }) => `Gana ${SIDES[side]}`,
    draw: 'Tablas',
    noResult: 'Sin resultado',
    youWin: 'Has ganado. ¡Bravo!',
    youLose: 'Has perdido. ¡Otra vez será!',
    youMissed: 'No hiciste tu primera jugada',
    awaitsTwo: 'Faltan dos jugadores',
    awaitsOne: 'Falta un jugador',
    replay: ({ plies, total }) => `Repetición: ${plies} de ${counted(total, 'turno')}`,
    toMove: ({ side }) => `Juega ${SIDES[side]}`,
    premove: ({ side, lane }) => `Jugada anticipada: ${LANES[side]} ${lane}. Entra en cuanto te toque.`,
    winningMove: ({ side, lane, tile }) =>
      `${SIDES[side]} ganaba con una ${TILES[tile]} en la ${LANES[side]}\u00a0${lane}.`,
    betterMove: ({ side, lane, tile }) => `Era mejor la ${TILES[tile]} en la ${LANES[side]}\u00a0${lane}.`,
    sendLink: 'Envía el enlace a alguien.',
    sitOrWatch: 'Siéntate, o quédate a mirar.',
    goal: {
      red: 'Para ganar, traza una línea de abajo arriba.',
      blue: 'Para ganar, traza una línea de lado a lado.',
    },
    blocked: ({ side }) => `Un candado bloquea esta ${LANES[side]}. Aquí pierdes el turno.`,
    ending: ({ winner, reason, fault, lane, maxPlies }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Sin resultado: no se presentó nadie.';
        if (reason === 'called_off') return 'Sin resultado: se anuló la partida.';
        if (reason === 'ruling') return 'Tablas por decisión del anfitrión.';
        if (reason === 'agreement') return 'Tablas por acuerdo.';
        return reason === 'repetition'
          ? 'Tablas: la misma posición se dio tres veces.'
          : `Tablas tras ${maxPlies} turnos.`;
      }
      const [won, lost] = [SIDES[winner], SIDES[winner === 'red' ? 'blue' : 'red']];
      if (reason === 'path') return `Gana ${won} con un camino en la ${LANES[winner]} ${lane}.`;
      if (reason === 'no_show') return `Gana ${won}: ${lost} no llegó a jugar.`;
      if (reason === 'ruling') return `Gana ${won} por decisión del anfitrión.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'se quedó sin tiempo'],
            ['crash', 'se cerró'],
            ['bad_answer', 'respondió mal'],
          ]).get(fault) ?? 'falló';
        return `Gana ${won}: el programa de ${lost} ${how}.`;
      }
      if (reason === 'surrender') return `Gana ${won}: ${lost} se rindió.`;
      return reason === 'time'
        ? `Gana ${won}: ${lost} se quedó sin tiempo.`
        : `Gana ${won}: ${lost} dejó la partida.`;
    },
  },
  tray: {
    tile: 'Ficha',
    callOff: 'Anular',
    pick: ({ side }) => `Elige ${LANES[side]}`,
    push: ({ side, lane }) => `Jugar ${LANES[side]} ${lane}`,
  },
  news: {
    lapsed: {
      draw: 'La oferta de tablas ha caducado.',
      takeback: 'La petición de deshacer ha caducado.',
      rematch: 'La oferta de revancha ha caducado.',
    },
    declined: ({ offer }) =>
      ({
        draw: 'Esta vez no hay tablas.',
        takeback: 'Esta vez no se deshace.',
        rematch: 'Esta vez no hay revancha.',
      })[offer],
    youWithdrew: 'Has retirado tu oferta.',
    theyWithdrew: 'Tu rival ha retirado su oferta.',
    computerSat: ({ side }) => `Ahora la máquina juega con ${SIDES[side]}.`,
    sat: ({ side, name }) => `Ahora ${name} juega con ${SIDES[side]}.`,
    youSat: ({ side }) => `Juegas con ${SIDES[side]}.`,
    youStood: 'Tu sitio vuelve a estar libre, y estás mirando.',
    seatOpen: ({ side }) => `El sitio de ${SIDES[side]} vuelve a estar libre.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Se deshizo una jugada.', other: `Se deshicieron ${count} jugadas.` }),
  },
  settings: {
    premoves: 'Jugada anticipada: elegir en el turno del rival',
    chime: 'Sonar cuando me toque',
    closeSeat: 'Cerrar a los demás el sitio de la máquina',
    keepSeat: ({ side }) => `Guardar el sitio de ${SIDES[side]} a su jugador`,
    handOver: 'Ceder mi sitio a la máquina',
  },
};

export const boardWords: Catalogue['boardWords'] = {
  editor: {
    title: 'Editor de tableros',
    board: 'El tablero',
    cell: ({ row, column, cell }) => `Fila ${row}, columna ${column}: ${cell}`,
    brush: 'Toca una casilla para poner, y otra vez para quitar',
    undo: 'Deshacer',
    fairness: '¿Es justo?',
    analysing: 'Buscando una victoria forzada…',
    failed: 'Seguirá cuando vuelvas a tener conexión.',
    fair: ({ moves }) => `Nadie puede forzar la victoria en ${counted(moves, 'jugada')} por bando.`,
    forced: ({ side, moves }) => `${SIDES[side]} fuerza la victoria en ${counted(moves, 'jugada')}.`,
    play: 'Jugar en este tablero',
    startFrom: 'Partir de',
    empty: 'Vacío',
    file: 'Archivo de tablero',
    importFile: 'Importar CSV',
    exportFile: 'Exportar CSV',
  },
  setup: {
    title: 'Jugar al Laberinto',
    opponent: 'Contra un amigo, o un nivel de la máquina',
    friend: 'Un amigo',
    board: 'Tablero',
    boards: {
      cloister: 'Claustro',
      pinwheel: 'Molinete',
      whirlpool: 'Remolino',
      compass: 'Brújula',
      lantern: 'Farol',
      vault: 'Cámara',
    },
    drawn: 'El tuyo',
    fromFile: 'Tu archivo',
    openFile: 'Abrir un archivo',
    draw: 'Dibujar el tuyo',
    side: 'Tu bando',
    red: 'Rojo, empieza',
    blue: 'Azul',
    lot: 'A suertes',
    clock: 'Reloj: minutos + segundos por jugada',
    noClock: 'Sin',
    openRoom: 'Abrir la sala',
    start: 'Empezar la partida',
  },
};

export const reviewWords: Catalogue['reviewWords'] = {
  failed: 'Seguirá cuando vuelvas a tener conexión.',
  working: 'Analizando la partida',
  plot: 'Quién iba mejor tras cada jugada',
  redBetter: 'Mejor Rojo',
  blueBetter: 'Mejor Azul',
  noBlunder: 'Esta partida no se perdió por una sola jugada.',
  showBetter: 'Ver la mejor jugada',
  retry: 'Reintentar desde aquí',
  showWinning: 'Ver la jugada ganadora',
  hadWin: ({ side }) => `${SIDES[side]} tenía una victoria forzada al acabar la partida.`,
  missedWin: ({ side, move }) => `${SIDES[side]} dejó escapar una victoria forzada en la jugada ${move}.`,
  lost: ({ side, move, lane }) =>
    `${SIDES[side]} perdió la partida en la jugada ${move}, en la ${LANES[side]}\u00a0${lane}.`,
  lostFromWin: ({ side, move, lane }) =>
    `${SIDES[side]} perdió la partida en la jugada ${move}, en la ${LANES[side]}\u00a0${lane}. Hasta entonces tenía una victoria forzada.`,
};

export const puzzleWords: Catalogue['puzzleWords'] = {
  entries: {
    title: 'Por tu cuenta',
    streak: ({ streak }) => `Racha: ${number(streak)}`,
    lesson: 'Aprende en un minuto',
    offer: '¿Primera vez? Haz la lección',
    skip: 'Saltar',
  },
  board: {
    goal: ({ side, moves }) => `${SIDES[side]} gana en ${moves}`,
    aim: {
      red: 'Empujas por las columnas. Solo una gana a tiempo.',
      blue: 'Empujas por las filas. Solo una gana a tiempo.',
    },
    right: ({ moves }) => `Bien. Ahora gana en ${moves}`,
    thinking: 'Pensando…',
    failed: 'Seguirá cuando vuelvas a tener conexión.',
    solved: '¡Resuelto!',
    wrong: 'Esa no',
    gaveAway: ({ side }) => `Eso completa el camino de ${SIDES[side]}.`,
    loses: ({ side, lane, moves }) =>
      `${SIDES[side]} responde en la ${LANES[side]}\u00a0${lane} y ${moves === 1 ? 'gana' : `fuerza la victoria en ${counted(moves - 1, 'jugada')} más`}.`,
    slower: ({ side, lane, moves }) =>
      `También gana, pero más tarde: tras la ${LANES[side]}\u00a0${lane} de ${SIDES[side]}, en ${counted(moves, 'jugada')} más.`,
    escapes: ({ side, lane }) =>
      `${SIDES[side]} responde en la ${LANES[side]}\u00a0${lane}, y no puedes ganar a tiempo.`,
    retry: 'Reintentar',
    hint: 'Ver el carril (cuenta como fallo)',
    freeHint: 'Ver el carril',
    hinted: ({ side, lane }) => `La mejor jugada está en la ${LANES[side]}\u00a0${lane}.`,
    unfetched: 'No se pudo cargar el problema.',
  },
  daily: {
    title: 'Problema del día',
    date: ({ day }) => `El problema del ${dated('es', 'utcDate', day * 86_400_000)}`,
    streak: 'Días seguidos',
    misses: 'Fallos',
    solved: ({ at }) => `Lo has resuelto. Hora del siguiente: ${dated('es', 'time', at)}.`,
    isOut: 'Hay un problema nuevo.',
    openNew: 'Abrir el problema nuevo',
    share: 'Tu resultado, para compartir',
    result: ({ day, moves, misses, streak, link }) =>
      `Resolví la victoria en ${moves} de duelhall del ${dated('es', 'utcDate', day * 86_400_000)} ${misses > 0 ? `con ${counted(misses, 'fallo')}` : 'sin fallos'}. Racha: ${counted(streak, 'día')}. ${link}`,
  },
  run: {
    title: 'Serie de problemas',
    rules: ({ misses }) =>
      `Los problemas se alargan según los resuelves, y la serie acaba con ${counted(misses, 'fallo')}.`,
    score: 'Resueltos',
    missesLeft: 'Fallos restantes',
    best: 'Mejor serie',
    next: 'Siguiente problema',
    over: ({ score }) =>
      `La serie ha acabado, con ${counted(score, 'problema resuelto', 'problemas resueltos')}.`,
    again: 'Empezar otra serie',
  },
  retry: {
    title: 'Reintentar',
    about:
      'Desde justo antes de la jugada perdedora, sigues contra la mejor defensa, sin reloj ni tablas, y no se guarda nada.',
    open: 'Busca una jugada que aguante',
    unknown: 'Aquí no se encontró una victoria forzada para nadie.',
    doomed: 'Ninguna jugada aguanta',
    holds: 'Eso aguanta, por ahora',
    winning: ({ moves }) => `Puedes ganar en ${moves}`,
    lost: ({ side, moves }) => `Mirando más a fondo, ya está perdido: ${SIDES[side]} gana en ${moves}.`,
    restart: 'Volver a empezar',
    back: 'Volver a la partida',
    badLink: 'Este enlace no trae ninguna posición.',
  },
  lesson: {
    title: 'La lección',
    step: ({ step, steps }) => `Paso ${step} de ${steps}`,
    push: {
      title: 'Empujar',
      task: 'Eres Rojo y metes fichas desde abajo. Mete una en cualquier columna.',
      done: 'Eso es un turno. Azul hace lo mismo desde la izquierda, por las filas.',
    },
    shove: {
      title: 'Desplazar',
      task: 'A Azul le falta una ficha para cruzar la fila 7. Rompe la línea: saca una azul con una vertical.',
      done: 'Una ficha nueva desplaza a las de delante, y eso rompió la línea.',
      nothingShoved: 'En la columna 7 no hay ficha azul que sacar. Prueba otra.',
      lineCarried: 'La sacaste, pero tu ficha continúa la línea de Azul. Usa la vertical.',
    },
    lock: {
      title: 'Candado',
      task: 'Un candado nunca se mueve. Compruébalo: empuja en la columna 4.',
      done: 'No se movió nada. En una partida, eso te costaría el turno.',
      notBlocked: 'Ahí no estorba ningún candado. Empuja en la columna 4.',
    },
    win: {
      title: 'Ganar',
      task: 'Gana una línea de abajo arriba, sean de quien sean sus fichas. Completa una.',
      done: '¡Has ganado! Una cruz sirve en los dos sentidos. Ese es todo el juego.',
      noLine: 'Aún no hay línea. Hace falta una vertical o una cruz en las siete casillas de una columna.',
    },
    next: 'Siguiente',
    skip: 'Saltar la lección',
    play: 'Juega tu primera partida',
    opponent: 'Es contra la máquina en nivel fácil, sin reloj.',
    howTo:
      'Con ratón, haz clic en una columna. Con el dedo, tócala dos veces. Con teclado, pulsa su número e Intro.',
  },
};

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    title: 'Jugar con alguien',
    lead: 'Laberinto puntuable, en minutos + segundos por jugada.',
    meanwhile: 'Mientras, resuelve un problema o juega con la máquina.',
    waiting: ({ count }) => `${number(count)} en espera`,
    activity: ({ seeking, games }) => `${number(seeking)} en espera · ${counted(games, 'partida')} en juego`,
    seeking: ({ clock }) => `Buscando rival, ${clock}`,
    found: 'Rival encontrado',
    stopped: 'Estás en una partida con otros, así que tu búsqueda ha terminado.',
  },
  rated: {
    title: 'Partida puntuable',
    rating: ({ rating }) => `Tu puntuación: ${rating}`,
    changed: ({ rating, change }) => `Tu puntuación: ${rating} (${change})`,
    neverMoved: ({ side }) => `${SIDES[side]} no llegó a jugar, así que no cambia ninguna puntuación.`,
    uncounted: 'No cambia ninguna puntuación.',
    again: 'Jugar con otra persona',
  },
};

export const labyrinthRuleWords: Catalogue['labyrinthRuleWords'] = {
  red: ({ red }) =>
    `${red} empieza, empuja fichas desde abajo y gana con una línea continua de abajo arriba en una columna.`,
  blue: ({ blue }) =>
    `${blue} empuja desde la izquierda y gana con una línea continua de izquierda a derecha en una fila.`,
  cross:
    'Una cruz sirve a los dos. Las fichas grises estaban desde el principio y se deslizan como las demás. En un camino cuentan las fichas de cualquiera, así que puedes completar el de tu rival.',
  lock: 'Una ficha nueva desplaza a las de delante, incluso fuera del tablero. Un candado nunca se mueve: si lo empujas, pierdes el turno.',
  endings: ({ maxPlies }) =>
    `Si una jugada completa los dos caminos, gana quien la hace. Hay tablas por acuerdo, si una posición se da por tercera vez o tras ${maxPlies} turnos. Los relojes arrancan cuando los dos han jugado.`,
  lesson: 'Apréndelo en el tablero, en un minuto',
  keysTitle: 'Teclas:',
  enterKey: 'Intro',
  keys: ({ lanes, tiles, enter }) =>
    `${lanes} o las flechas eligen carril, ${tiles} eligen ficha e ${enter} empuja.`,
};

export const ladderWords: Catalogue['ladderWords'] = {
  rung: ({ level, board }) => `${level} en ${board}`,
  atStake: ({ rung }) => `Si ganas, superas el peldaño ${rung}.`,
  beaten: ({ rung }) => `Has superado el peldaño ${rung}.`,
  unbeaten: ({ rung }) => `Aún te falta el peldaño ${rung}.`,
  spoiled: 'Esta partida no da peldaño: se deshizo una jugada, o un sitio cambió de manos o de dispositivo.',
  askSpoil: '¿Deshacer tu jugada?',
  spoiling: 'Esta partida ya no dará peldaño.',
  yesSpoil: 'Sí, deshacer',
};

export const meWords: Catalogue['meWords'] = {
  private: 'Solo tú ves esta página.',
  moment: ({ at }) =>
    dated('es', dated('es', 'date', at) === dated('es', 'date', Date.now()) ? 'time' : 'date', at),
  games: {
    inPlay: 'En juego',
    finished: 'Tus partidas',
    none: 'Aquí estará cada partida que termines, con su repetición.',
    older: 'Ver partidas anteriores',
    all: 'Todas tus partidas',
    against: ({ name }) => `Contra ${name}`,
    againstComputer: ({ level }) => `Contra la máquina (${LEVELS[level]})`,
    rated: 'Puntuable',
    theirTurn: 'Le toca al rival',
    results: { won: 'Victoria', lost: 'Derrota', drawn: 'Tablas' },
    calledOff: 'Anulada',
    forfeit: 'Sin jugar',
    seeResults: 'Ver resultados',
  },
  rating: {
    title: 'Puntuación',
    none: 'Juega con alguien para tener puntuación.',
    games: ({ count }) => `Tras ${counted(count, 'partida puntuable', 'partidas puntuables')}.`,
    provisional: 'Es provisional hasta que juegues más.',
    plot: ({ from, to }) => `Tu puntuación, partida a partida, de ${from} a ${to}`,
  },
  puzzles: { title: 'Problemas' },
  ladder: {
    title: 'La escalera',
    lead: 'Gana a la máquina en cada tablero, sin deshacer jugadas.',
    done: 'Has ganado a todos los niveles en todos los tableros.',
    playComputer: 'Jugar con la máquina',
    states: { beaten: 'Superado', next: 'Ahora', open: 'Jugar' },
    button: ({ state, level, board }) => `${state}: ${level} en ${board}`,
  },
  recovery: {
    title: 'Enlace de recuperación',
    lead: 'Lleva tus salas, partidas y puntuación a otro dispositivo, o de vuelta a este si se borran sus datos.',
    make: 'Crear un enlace de recuperación',
    show: 'Ver el enlace',
    made: ({ at }) => `Creaste uno el ${dated('es', 'both', at)}.`,
    keepIt: 'Guarda este enlace y no lo compartas. Quien lo abra pasa a ser tú.',
    replace: 'Cambiar el enlace',
    replacing: 'El enlace anterior deja de funcionar. Tus dispositivos siguen conectados.',
    ask: '¿Usar este enlace de recuperación?',
    joining:
      'Este dispositivo pasa a ser la persona que creó el enlace, con sus salas, partidas y puntuación.',
    notMerged:
      'Este dispositivo ya tiene un historial, y los historiales no se juntan. Si no es de la misma persona, guarda antes su enlace de recuperación, o lo perderás.',
    yes: 'Usar el enlace',
    already: 'Este dispositivo ya es esa persona.',
  },
  devices: {
    title: 'Dispositivos',
    thisOne: 'Este dispositivo',
    unnamed: 'Un dispositivo',
    added: ({ at }) => `Añadido el ${dated('es', 'both', at)}`,
    signOut: 'Cerrar sesión',
    ask: ({ device }) => `¿Cerrar la sesión de «${device}»?`,
    askOwn: '¿Cerrar la sesión en este dispositivo?',
    other:
      'Pierde tus salas y tu historial. Tu enlace de recuperación también deja de funcionar, así que crea otro.',
    own: 'Empieza de nuevo como otra persona. Solo un enlace de recuperación te trae de vuelta.',
    signedOut: 'Se cerró la sesión en este dispositivo',
    wayOn:
      'Ha empezado de nuevo como otra persona. Para volver a ser tú, abre tu enlace de recuperación. Puedes crearlo en cualquier dispositivo que siga conectado.',
    goOn: 'Seguir como otra persona',
  },
  forget: {
    title: 'Olvidarme',
    ask: '¿Borrar tu historial?',
    erasing:
      'Se borran para siempre tu lista de partidas, tu puntuación, la escalera, los problemas y tu nombre en todas las salas. Se cierra la sesión en tus otros dispositivos. Las salas siguen abiertas en sus enlaces.',
    yes: 'Borrar para siempre',
  },
};

export const duelWords: Catalogue['duelWords'] = {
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

export const clubWords: Catalogue['clubWords'] = {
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

export const twistWords: Catalogue['twistWords'] = {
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

export const doorWords: Catalogue['doorWords'] = {
  legend: 'Nombres',
  namings: { typed: 'Libres', approved: 'Los apruebas tú', generated: 'Generados' },
  explained: {
    typed: 'Cada cual escribe su nombre. Si parece grosero en inglés, espera tu permiso.',
    approved: 'Nadie más ve un nombre hasta que lo admites. Después solo tú puedes cambiarlo.',
    generated: 'Cada persona recibe un nombre en inglés, como Amber Fox. Solo tú puedes cambiarlo.',
  },
  waiting: ({ count }) => `Te esperan (${count})`,
  onlyYou: 'Solo tú ves estos nombres. Elige uno para corregirlo.',
  flagged: 'parece grosero',
  admit: 'Admitir',
  admitName: ({ name }) => `Admitir a ${name}`,
  admitAll: 'Admitir a los que parecen bien',
  turnAway: 'Rechazar',
  turnAwayName: ({ name }) => `Rechazar a ${name}`,
  removed: ({ count }) => `Expulsados (${count})`,
  undo: 'Deshacer',
  undoName: ({ name }) => `Deshacer la expulsión de ${name}`,
  asName: 'Todos verán este nombre.',
  undoing: 'Recupera sus puntos y vuelve a jugar desde la próxima ronda o torneo. Todos verán este nombre.',
  youWait:
    'El anfitrión tiene tu nombre, y aún no lo ve nadie más. Espera a que te admita, o prueba con otro.',
  youAreTurnedAway: 'El anfitrión ha rechazado ese nombre. Prueba con otro.',
  giveBack: 'Devolverle su puesto',
  giveBackTitle: ({ name }) => `Devolver su puesto a ${name}`,
  givingBack: ({ name, minutes }) =>
    `Enséñaselo solo a ${name}: quien lo abra se queda con su puesto y sus puntos. Sirve una vez, durante ${counted(minutes, 'minuto')}. Si se ha inscrito por segunda vez, esa inscripción se retira.`,
  givenBack: ({ name }) => `${name} ha recuperado su puesto.`,
};

export const tournamentWords: Catalogue['tournamentWords'] = {
  formats: FORMATS,
  setup: {
    title: 'Crear un torneo',
    game: 'Juego',
    format: 'Formato',
    formats: {
      swiss: 'Todos juegan cada ronda, contra alguien con puntos parecidos. Se puede entrar tarde.',
      round_robin: 'Todos contra todos, una vez. Mejor hasta ocho.',
      knockout: 'Cada pareja juega dos partidas, y pasa quien gana.',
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
  },
  host: {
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
    yesRule: 'Decidir así',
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
    tiebreak: ({ value }) => number(value),
    buchholz: 'Buchholz',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'tú', resting: 'descansa', absent: 'faltó', withdrawn: 'se retiró', away: 'ausente' },
    all: ({ count }) => `Ver los ${count}`,
    tiebreaks:
      'Los empates a puntos se deshacen por Buchholz y luego por Sonneborn-Berger. Buchholz suma los puntos de tus rivales, así que premia los cruces difíciles. Sonneborn-Berger suma los puntos de aquellos a quienes ganaste, y la mitad de aquellos con quienes hiciste tablas.',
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
        'En una eliminatoria cada pareja juega dos partidas, cambiando de bando. Si empatan, decide una tercera, en la que con tablas pasa quien juega en segundo lugar. Los primeros en inscribirse pasan sin jugar si sobran plazas.',
    },
    firstMove:
      'Si no haces a tiempo tu primera jugada, pierdes la partida y no tendrás rival hasta que digas que has vuelto.',
    fair: 'No se deshacen jugadas, y la máquina no ocupa sitios ni analiza partidas hasta que acabe el torneo.',
  },
};

export const addedGameWords: Catalogue['addedGameWords'] = {
  waiting: 'Esperando jugadores',
  toMove: ({ name }) => `Juega ${name}`,
  draw: 'Empate',
  over: 'La partida ha terminado',
  youWin: 'Has ganado',
  wins: ({ name }) => `Gana ${name}`,
  sit: 'Sentarse',
  openSeat: 'Sitio libre',
  player: ({ number }) => `Jugador ${number}`,
  seat: ({ name, isYou }) => (isYou ? `${name}, tú` : name),
  rematch: 'Revancha',
  acceptRematch: 'Aceptar la revancha',
  rematchOffered: 'Revancha ofrecida',
  step: ({ step, last }) => `Paso ${step} de ${last}`,
  noView: 'Este juego no tiene vista. Lo juegan programas.',
  viewFailed: ({ failure }) => `La vista de este juego ha fallado: ${failure}`,
};

export const passWords: Catalogue['passWords'] = {
  hereAlready: 'Ya estás aquí',
  forAnother: 'Ya participas en esta sala desde este dispositivo. Un enlace privado es para abrirlo en otro.',
  spentTitle: 'Este enlace ya no funciona',
  spent:
    'Este enlace privado se ha usado, se ha cambiado o ha caducado, así que estás mirando. Para tener otro, elige «Pasar a otro dispositivo» en el dispositivo con el que juegas, o pídeselo al anfitrión.',
  ask: '¿Seguir aquí?',
  askAs: ({ name }) => `¿Seguir aquí como ${name}?`,
  yes: 'Seguir aquí',
  no: 'Solo mirar',
  moving: 'Este enlace privado pasa tu sitio o el mando a este dispositivo. El otro sigue mirando.',
  arrived: 'Ya estás en este dispositivo.',
  keepIt: 'No compartas este enlace.',
  lasts: ({ minutes }) =>
    `Quien lo abra ocupa tu lugar en esta sala. Sirve una vez, durante ${counted(minutes, 'minuto')}.`,
  link: 'Enlace privado',
  renew: 'Anular este enlace y crear otro',
  spentHere:
    'Este enlace privado se usó, se sustituyó o caducó. Conservas el puesto que tienes en este dispositivo.',
  replacing: ({ name }) =>
    `Recuperas tu puesto anterior, con sus puntos. Se retira tu segunda inscripción, como ${name}.`,
};

export const safetyWords: Catalogue['safetyWords'] = {
  embed: {
    title: 'Insertar esta sala',
    lead: 'Pega esto en una página web. Sus lectores miran en directo, y ahí no pueden hacer nada más. También reciben el enlace de esta sala y ven sus nombres.',
    code: 'Código para insertar',
    frame: 'Una partida en directo en duelhall',
  },
  report: {
    title: 'Denunciar esta sala',
    lead: 'Le llega a quien administra el servidor, sin tu nombre.',
    reason: '¿Qué pasa?',
    reasons: { name: 'Un nombre grosero', spam: 'Spam', other: 'Otra cosa' },
    text: 'Algo que añadir',
    send: 'Enviar la denuncia',
    sent: 'Tu denuncia ha llegado a la administración.',
  },
  language: {
    unsaved:
      'El idioma cambia al recargar. Este navegador no puede guardar tus borradores, así que se perderán.',
  },
  password: {
    title: 'Contraseña de anfitrión',
    lead: 'Este servidor pide una contraseña para crear una sala. Para entrar en una no hace falta.',
    label: 'Contraseña',
    wrong: 'Esa no es la contraseña de anfitrión.',
    go: 'Continuar',
  },
};

export const operatorWords: Catalogue['operatorWords'] = {
  title: 'Administración',
  secret: 'El secreto de administración',
  signIn: 'Entrar',
  signOut: 'Salir',
  refresh: 'Actualizar',
  none: 'Nada.',
  time: ({ at }) => dateAndTime(at),
  reports: { title: 'Denuncias', look: 'Buscar la sala', dismiss: 'Descartar' },
  rooms: {
    title: 'Salas',
    query: 'Código, nombre, persona o dirección',
    search: 'Buscar',
    onlyListed: 'Solo las salas en portada',
    shown: ({ count, total }) => `Las últimas ${number(count)} de ${number(total)}`,
    all: 'Seleccionar todo',
    select: ({ room }) => `Seleccionar ${room}`,
    listed: 'En portada',
    maker: 'Creada por',
    people: ({ count }) => counted(count, 'nombre'),
    unlist: 'Ocultar',
    delete: 'Borrar',
    askDelete: ({ count }) => `¿Borrar ${counted(count, 'sala')}?`,
  },
  blocks: {
    title: 'Bloqueos',
    target: 'El id de una persona o una dirección IP',
    block: 'Bloquear',
    blockOne: ({ who }) => `Bloquear a ${who}`,
    warning: 'Todo un colegio puede compartir una dirección. Una persona bloqueada puede volver como otra.',
    length: 'Durante',
    lengths: { hour: 'Una hora', day: 'Un día', week: 'Una semana', month: '30 días' },
    kinds: { person: 'Persona', address: 'Dirección', room: 'Sala oculta' },
    until: ({ at }) => `Hasta el ${dateAndTime(at)}`,
    lift: 'Levantar',
  },
  log: {
    title: 'Registro',
    acts: {
      unlist: 'Ocultada',
      delete: 'Borrada',
      block: 'Bloqueo',
      unblock: 'Bloqueo levantado',
      dismiss: 'Denuncias descartadas',
    },
  },
};

export const fileWords: Catalogue['fileWords'] = {
  list: {
    atLine: ({ line, message }) => `Línea ${line}: ${message}`,
    more: ({ count }) => `… y ${number(count)} más.`,
  },
  reasons: {
    file_too_large: ({ kind, maxBytes }) =>
      `Este archivo es demasiado grande: ${kind === 'roster' ? 'una plantilla' : 'un tablero'} ocupa ${byteSize(maxBytes)} como mucho.`,
    file_unreadable: ({ name }) => `No se puede leer ${name}. Si es una carpeta, elige un archivo de dentro.`,
    file_damaged: ({ encoding }) =>
      `Este archivo empieza como texto ${encoding}, pero está dañado o cortado.`,
    encoding_unknown:
      'Este archivo no es UTF-8, y se leyó como Windows-1252. Si se ve mal, guárdalo como UTF-8.',
    file_is_workbook:
      'Esto es una hoja de cálculo, un documento o un zip, no un archivo de texto. Guárdalo como CSV o texto plano.',
    file_is_rich_text: 'Esto es texto enriquecido (RTF), no texto plano. Guárdalo como CSV o texto plano.',
    file_is_pdf: 'Esto es un PDF. Se esperaba CSV o texto plano.',
    file_is_picture: 'Esto es una imagen. Se esperaba CSV o texto plano.',
    file_is_archive: 'Esto es un archivo comprimido, no de texto. Descomprímelo antes.',
    file_is_utf32: 'Este archivo está en UTF-32. Guárdalo como UTF-8.',
    file_is_binary: 'Esto es un archivo binario. Se esperaba CSV o texto plano.',
    skipped_title: ({ text }) => `Se omitió «${text}» como título.`,
    skipped_comment: ({ text }) => `Se omitió «${text}» como comentario.`,
    roster_is_board:
      'Esto parece un tablero del Laberinto, no una plantilla. Se esperaban líneas como «Harry G 10 0 5».',
    roster_empty: 'No hay nadie en la plantilla. Se esperaban líneas como «Harry G 10 0 5».',
    too_many_duelers: ({ max }) => `Esta plantilla pasa del límite de ${counted(max, 'duelista')}.`,
    advice: ({ advice }) => advice,
    too_many_problems: ({ line, count }) =>
      `Se paró en la línea ${line}, tras ${counted(count, 'línea')} con errores.`,
    line_too_long: ({ text }) => `«${text}» es demasiado largo: se esperaba un duelista por línea.`,
    may_be_title: 'Si esta línea es un título, ponle # delante.',
    comment_may_be_name: ({ text }) =>
      `Se omitió «${text}» como comentario. Si el nombre empieza por #, ponlo entre comillas.`,
    comment_holds_dueler: ({ text }) =>
      `Se omitió «${text}» como comentario. Cada duelista necesita su propia línea.`,
    square_in_brackets: ({ text }) =>
      `La casilla «${text}» va entre paréntesis: se esperaban x e y como dos campos sueltos, como en «Harry G 10 0 5».`,
    quote_unclosed: ({ text }) => `Hay unas comillas sin cerrar en «${text}».`,
    name_joined: ({ text }) => `Se leyó «${text}» como un solo nombre.`,
    field_missing: ({ text, layout }) => `A «${text}» le falta un campo: se esperaba «${fieldsOf(layout)}».`,
    field_misplaced: ({ text, layout }) =>
      `En «${text}» falta, sobra o está mal puesto un campo: se esperaba «${fieldsOf(layout)}».`,
    headings_unknown: ({ headings }) =>
      `${plural(headings.length, { one: 'Encabezado desconocido', other: 'Encabezados desconocidos' })}: ${quoted(headings)}.`,
    columns_missing: ({ columns }) =>
      `En la cabecera falta ${listed(columns.map(fieldsOf))}: se esperaban nombre, casa, energía, x e y, una vez cada una y en cualquier orden.`,
    column_repeated: ({ column }) =>
      `La cabecera repite la columna ${fieldsOf(column)}: se esperaban nombre, casa, energía, x e y, una vez cada una y en cualquier orden.`,
    columns_ignored: ({ headings }) =>
      `Se ignoró ${quoted(headings)}: una plantilla solo necesita name, house, energy, x e y.`,
    many_columns_ignored: ({ count }) =>
      `Se ignoraron ${count} columnas: una plantilla solo necesita name, house, energy, x e y.`,
    name_missing: 'Falta el nombre.',
    name_too_long: ({ text, max }) => `El nombre «${text}» es demasiado largo: ${max} caracteres como mucho.`,
    name_unprintable: ({ text }) =>
      `El nombre «${text}» tiene un carácter de control: se esperaba texto plano.`,
    house_missing: 'Falta la casa: se esperaba G, R, H o S, o su nombre completo.',
    house_unknown: ({ text }) => `Casa desconocida «${text}»: se esperaba G, R, H o S, o su nombre completo.`,
    energy_ambiguous: ({ text, low, high }) =>
      `La energía «${text}» puede ser ${low} o ${high}: escribe la que quieras decir.`,
    number_missing: ({ column, max }) =>
      `Falta ${subject(column).toLowerCase()}: se esperaba un entero de 0 a ${max}.`,
    number_invalid: ({ column, text, max }) =>
      `${subject(column)} es «${text}»: se esperaba un entero de 0 a ${max}.`,
    off_grid: ({ column, text, max }) =>
      `${subject(column)} es «${text}», fuera de la cuadrícula: se esperaba un entero de 0 a ${max}.`,
    board_is_roster:
      'Esto parece una plantilla del Club de Duelo, no un tablero. Se esperaban 7 líneas de 7 casillas, como «X, , , , , ,X».',
    board_empty: 'Aquí no hay tablero. Se esperaban 7 líneas de 7 casillas, como «X, , , , , ,X».',
    wrong_row_count: ({ rows }) =>
      `El tablero tiene ${counted(rows, 'fila')}: se esperaban 7 filas de 7 casillas.`,
    wrong_board_size: ({ rows, cells }) =>
      `El tablero tiene ${counted(rows, 'fila')} de ${counted(cells, 'casilla')}: se esperaban 7 filas de 7 casillas.`,
    commas_are_a_row: 'Una línea de solo comas es una fila de casillas vacías.',
    gap_taken_as_row:
      'Esta línea vacía bajo el título se tomó como fila 1. Si solo es un hueco, al tablero le falta una fila.',
    wrong_lane_number: ({ text, lane }) =>
      `El número de carril es «${text}»: se esperaba ${lane}, contando desde arriba.`,
    wrong_cell_count: ({ text, cells, separators }) =>
      `«${text}» tiene ${counted(cells, 'casilla')}: se esperaban 7, separadas por ${SEPARATORS[separators]}.`,
    cells_unknown: ({ cells }) =>
      `En esta fila, ${cells.map(({ column, text }) => `la casilla ${column} es «${text}»`).join(', ')}: se esperaba X, -, |, + o un espacio.`,
    row_too_long: ({ text, cells, fewest, filled }) =>
      `«${text}» tiene ${cells} casillas, y otra fila tiene ${fewest}. Se leyeron las 7 primeras, con ${listed(filled.map((cell) => `${cell.text} en la columna ${cell.column}`))}.`,
    rows_trimmed: 'Algunas filas se quedan cortas. Las casillas que faltan quedan vacías.',
    empty_rows_unclear: ({ rows, blanks }) =>
      `El tablero tiene ${counted(rows, 'fila')} con tabuladores y ${counted(blanks, 'línea')} en blanco, así que no se sabe qué filas están vacías. Se esperaban 7 líneas en total, con una en blanco por cada fila vacía.`,
    path_exists: ({ side, lane }) =>
      `${SIDES[side]} ya tiene un camino, en la ${LANES[side]} ${lane}. Cambia una de sus fichas.`,
    nobody_can_win: 'Nadie puede ganar: hay un candado en cada fila y en cada columna. Quita uno.',
    one_side_can_win: ({ side }) =>
      `Solo puede ganar ${SIDES[side]}: hay un candado en cada ${LANES[side === 'red' ? 'blue' : 'red']}.`,
  },
};

export const refusalWords: Catalogue['refusalWords'] = {
  no_such_room: 'No hay ninguna sala con ese código.',
  connection_closed: 'Se cerró la conexión.',
  left_room: 'Has salido de la sala.',
  deleted_meanwhile: 'Se borró la sala.',
  too_large_to_send: 'Es demasiado grande para enviarlo. El límite es 1 MB.',
  other_version: 'El servidor usa un duelhall más antiguo. Recarga la página.',
  other_game: ({ room, game, wanted }) => `La sala ${room} es de ${game}, no de ${wanted}.`,
  too_many_guesses: 'Han llegado demasiados códigos desconocidos desde tu dirección. Espera un momento.',
  too_much_stored: 'Hoy se ha guardado demasiado desde tu dirección. Inténtalo dentro de unas horas.',
  too_many_rooms: 'Tu dirección ha creado demasiadas salas. Espera un momento.',
  too_many_rooms_in_use: 'Este servidor tiene demasiadas salas en uso. Inténtalo en un rato.',
  bad_game_number: 'game: se esperaba un número de partida, desde 1.',
  no_such_file: ({ files }) => `Esta sala ofrece ${files.join(', ')}.`,
  no_file_yet: ({ file }) => `Aún no hay ${file}.`,
  no_such_game: ({ gameNumber }) => `Esta sala no tiene partida ${gameNumber}.`,
  room_deleted: 'Esta sala se ha borrado.',
  log_full: 'En esta sala ya no cabe más juego. Crea otra.',
  host_only_deletes: 'Solo el anfitrión puede borrar la sala.',
  store_unavailable: 'El servidor no puede usar ahora sus datos. Inténtalo de nuevo.',
  server_failed: 'El servidor falló con esa petición. La causa está en su registro.',
  unknown_request: ({ requests }) => `Evento desconocido. Las peticiones son ${requests.join(', ')}.`,
  too_many_requests: 'Esta conexión envía demasiadas peticiones. Más despacio.',
  too_deep: 'Esa petición tiene demasiados niveles.',
  server_stopping: 'Este servidor se está deteniendo. Inténtalo de nuevo.',
  too_large: ({ bytes }) => `Esa petición es demasiado grande. El límite es de ${counted(bytes, 'byte')}.`,
  needs_token:
    'Esto necesita un token, en el auth de la conexión o como Authorization: Bearer. Sin él solo puedes mirar.',
  too_many_commands: 'Envías órdenes demasiado rápido. Más despacio.',
  too_many_joined: 'Esta conexión está en demasiadas salas. Sal antes de una.',
  too_many_reactions: 'Espera un momento antes de volver a reaccionar.',
  not_joined: 'Entra en la sala antes de reaccionar.',
  server_full: 'Este servidor está lleno. Inténtalo en un rato.',
  too_many_connections: 'Tu dirección tiene demasiadas conexiones abiertas.',
  too_many_from_address: 'Tu dirección envía demasiadas peticiones. Espera un momento.',
  signed_out: 'Se cerró la sesión en este dispositivo.',
  unknown_recovery: 'Ese enlace de recuperación no existe o se ha cambiado.',
  too_many_devices: ({ most }) => `Ya tienes ${counted(most, 'dispositivo')}. Cierra antes la sesión en uno.`,
  identity_is_apps: 'Aquí la sesión se abre y se cierra en la aplicación que contiene este servicio.',
  progress_full: ({ keys, numbers }) =>
    `El progreso admite como mucho ${counted(keys, 'clave')} y ${counted(numbers, 'número')}.`,
  bad_fields: ({ causes }) => `Algún dato no es válido (${causes}).`,
  no_such_puzzle: ({ count }) => `Un problema es daily, o un número de 1 a ${count}.`,
  no_such_route: 'Esa ruta no existe.',
  bad_json: ({ cause }) => `El cuerpo debe ser un objeto JSON: ${cause}`,
  needs_json_type: 'Con sesión iniciada, una petición debe tener el Content-Type application/json.',
  bad_since: ({ seq }) => `since y Last-Event-ID: se esperaba un número de evento, de 0 a ${seq}.`,
  origin_not_allowed: 'Este origen no está permitido.',
  malformed: 'Esa petición está mal formada.',
  not_signed_in: 'Inicia sesión primero.',
  blocked: ({ until }) =>
    `La administración de este servidor te ha bloqueado, a ti o a tu red, hasta el ${dateAndTime(until)}.`,
  needs_host_password: 'Para crear una sala en este servidor hace falta la contraseña de anfitrión.',
  wrong_host_password: 'Esa no es la contraseña de anfitrión.',
  wrong_secret: 'Ese no es el secreto de administración.',
  too_many_tries: 'Han llegado demasiadas contraseñas erróneas desde tu dirección. Espera un momento.',
  unlisted_by_operator: 'La administración de este servidor ha quitado la sala de la lista.',
  room_has_parent: ({ parent }) => `Esta partida es parte de la sala ${parent}, y se borra con ella.`,
  bad_block_target: 'Solo se puede bloquear el id de una persona o una dirección IP.',
  not_blocked: 'Eso no está bloqueado.',
  not_reported: 'No hay denuncias de esa sala.',
  game_not_loaded: ({ game }) =>
    `Esta sala es de ${game}, un juego que este servidor no ha cargado. Se conserva, y se abrirá cuando lo cargue.`,
  unknown_event: ({ type }) =>
    `Esta sala tiene un evento de tipo ${type}, que este servidor no conoce. Se conserva, y se abrirá tras una actualización.`,

  member_only: 'Solo el anfitrión y los jugadores pueden hacer eso.',
  name_locked: 'El anfitrión ha elegido tu nombre en esta sala.',
  name_is_hosts: 'En esta sala solo el anfitrión puede cambiar tu nombre.',
  name_is_parents: 'Aquí tu nombre es el de tu inscripción. Cámbialo donde te inscribiste.',
  name_filtered:
    'El filtro de esta sala no deja pasar ese nombre. Si de verdad es el tuyo, el anfitrión puede ponértelo.',
  name_unfit: 'Ese nombre no se puede mostrar a desconocidos. Elige otro.',
  door_crowded: 'Hay demasiada gente esperando al anfitrión. Inténtalo en un rato.',
  not_waiting: 'Esa persona no está esperando ni expulsada.',
  own_pass_only: 'Aquí solo puedes crear un enlace privado para ti.',
  no_place: 'Esa persona no tiene puesto en esta sala.',
  host_only_hands_over: 'Solo el anfitrión puede ceder el mando.',
  new_host_absent: 'El nuevo anfitrión debe participar en la sala.',
  host_only_lists: 'Solo el anfitrión puede mostrar u ocultar la sala.',
  pass_spent: 'Este enlace privado se ha usado o ha caducado. Crea otro.',
  already_member: 'Ya participas en esta sala desde aquí. Abre el enlace en el otro dispositivo.',
  host_only: 'Solo el anfitrión puede hacer eso.',
  bad_file: ({ text }) => text,
  no_matches: ({ game }) => `No se puede crear una sala de ${game} para estos jugadores.`,
  hears_nothing: 'Esa sala no admite mensajes de otras salas.',
  room_owes: 'Esta sala aún tiene que entregar un resultado o un mensaje. Inténtalo en un rato.',

  not_deploying: 'Ahora no se colocan equipos.',
  no_squad: 'No tienes equipo en este torneo.',
  wrong_squad_size: ({ expected, sent }) =>
    `El equipo debe tener ${counted(expected, 'duelista')}, no ${sent}.`,
  wrong_squad_energy: ({ expected, sent }) => `Las energías del equipo deben sumar ${expected}, no ${sent}.`,
  wrong_dueler_energy: ({ least, most }) =>
    `En este torneo cada duelista debe tener de ${least} a ${most} de energía.`,
  lane_closed: ({ lane }) => `En este torneo el carril ${lane} está cerrado.`,
  too_many_duelers: ({ size, most, cause }) => {
    const advice =
      cause === 'room'
        ? 'La sala está llena.'
        : cause === 'squads'
          ? 'Elige equipos más pequeños.'
          : `En ${HOUSES[cause]} no cabe nadie más: elige una casa más pequeña.`;
    return `Con las casas igualadas son ${size} duelistas, y en una sala caben ${most}. ${advice}`;
  },
  barred: 'El anfitrión te ha expulsado de esta noche de club.',
  entry_closed: 'El anfitrión ha cerrado la inscripción.',
  house_fixed: 'Puedes cambiar de casa entre torneos.',
  no_such_entrant: ({ entrant }) => `No hay participante ${entrant}.`,
  tournament_in_play: 'Espera a que acabe este torneo.',
  cup_played_out: 'Ya se han jugado todos los torneos de la copa.',
  no_entrants: 'Aún no se ha inscrito nadie.',
  cup_cannot_end: 'Una copa solo puede acabar tras un torneo.',
  cup_not_over: 'Esta copa no ha terminado.',
  no_tournament: 'No se está jugando ningún torneo.',
  replay_too_soon: 'La repetición tiene que esperar al final.',
  tournament_over: 'El torneo ha terminado.',
  already_running: 'El torneo ya está en marcha.',
  not_running: 'El torneo no está en marcha.',
  earlier_tournament: 'Eso era para un torneo anterior.',
  predictions_closed: 'Los pronósticos están cerrados hasta el próximo torneo.',
  predictions_full: ({ most }) => `Esta sala admite ${most} pronósticos como mucho.`,
  roster_fixed: 'La plantilla solo puede cambiar antes de empezar.',
  not_begun: 'El torneo no ha empezado.',
  host_only_steers: 'Solo el anfitrión puede dirigir el torneo.',

  tournament_full: ({ most }) => `Este torneo está lleno: admite ${most} participantes.`,
  entry_over: 'Ya están sorteadas todas las rondas, así que solo puedes mirar.',
  not_entered: 'No te has inscrito en este torneo.',
  removed_from_tournament: 'El anfitrión te ha expulsado de este torneo.',
  no_rest_in_knockout: 'En una eliminatoria nadie puede saltarse una ronda.',
  too_few_entrants: 'Un torneo necesita al menos dos participantes.',
  no_such_match: ({ game }) => `Este torneo no tiene partida ${game} que decidir.`,
  ruling_too_late: 'El cuadro ya ha avanzado, así que esa decisión llega tarde.',
  break_over: 'Ese descanso ha terminado.',
  no_such_level: ({ levels }) =>
    levels.length > 0
      ? `level: se esperaba uno de ${levels.join(', ')}`
      : 'En este juego no juega la máquina.',

  no_such_lane: ({ lanes, lane }) => `El carril va de 1 a ${lanes}, no puede ser ${lane}.`,
  wrong_ply: ({ sent, ply }) => `Esa jugada era para el turno ${sent}, pero la partida va por el ${ply}.`,
  not_your_turn: ({ side }) => (side ? `Le toca a ${SIDES[side]}.` : 'No es tu turno.'),
  nothing_to_decline: ({ offer }) => `Nadie ha pedido ${OFFERS[offer]}.`,
  nothing_to_accept: ({ offer }) => `Tu rival no ha pedido ${OFFERS[offer]}.`,
  offer_pending: ({ offer }) => `Se ha pedido ${OFFERS[offer]}, y antes hay que responder.`,
  nothing_to_take_back: 'No tienes ninguna jugada que deshacer.',
  computer_plays_on: 'La máquina sigue jugando.',
  offer_too_soon: ({ offer }) => `Podrás volver a pedir ${OFFERS[offer]} tras la próxima jugada.`,
  earlier_epoch: 'Eso se envió antes de deshacer una jugada o de una revancha.',
  out_of_time: 'Se acabó el tiempo.',
  host_only_closes_seat: 'Solo el anfitrión puede abrir o cerrar el sitio de la máquina.',
  player_only: 'Solo un jugador puede hacer eso.',
  seat_open: 'La partida empieza cuando se ocupen los dos sitios.',
  seats_open: 'La partida empieza cuando se ocupen todos los sitios.',
  game_over: 'La partida ha terminado.',
  seat_taken: ({ side }) =>
    side ? `El sitio de ${SIDES[side]} está ocupado.` : 'Todos los sitios están ocupados.',
  game_begun: 'La partida ya ha empezado.',
  too_few_seated: ({ least }) => `Antes deben sentarse al menos ${least} personas.`,
  no_such_seat: 'Ese asiento no existe.',
  not_in_this_game: 'Este juego no tiene eso.',
  already_seated: 'Ya tienes sitio.',
  seat_just_freed: 'El anfitrión acaba de liberar este sitio para otra persona.',
  host_only_frees_seat: 'Solo el anfitrión puede liberar el sitio de otra persona.',
  seat_empty: 'Ahí no hay nadie.',
  host_only_seats_computer: 'Solo el anfitrión puede dar ese sitio a la máquina.',
  player_only_seats_computer: 'Solo un jugador puede dar un sitio a la máquina.',
  opponent_here: 'Tu rival está aquí.',
  grace_running: ({ seconds }) => `Tu rival tiene ${seconds}\u00a0s más para volver.`,
  game_not_over: 'La partida no ha terminado.',
  seats_settled: 'Ya han jugado los dos, así que los sitios no cambian.',
  seat_kept: 'La máquina le guarda este sitio a su jugador.',
  other_seat_kept: 'La máquina te guarda el otro sitio.',
  seat_closed: 'El anfitrión ha cerrado el sitio de la máquina.',
  seats_fixed: 'En esta partida los sitios y las jugadas no se cambian.',
};

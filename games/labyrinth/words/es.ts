import type { Translated } from 'duelhall/kit';
import { dated, formatsFor } from 'duelhall/kit';
import type * as labyrinthRule from './en/help.js';
import type * as board from './en/home.js';
import type * as labyrinth from './en/labyrinth.js';
import type * as ladder from './en/ladder.js';
import type * as puzzle from './en/puzzles.js';

// Spanish. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, counted } = formatsFor('es');
const SIDES = { red: 'Rojo', blue: 'Azul' };
const LANES = { red: 'columna', blue: 'fila' };
const CELLS = { '-': 'horizontal', '|': 'vertical', '+': 'cruz', X: 'candado', ' ': 'vacía' };
const TILES = { '-': 'ficha horizontal', '|': 'ficha vertical', '+': 'cruz', X: 'ficha fija', ' ': 'ficha' };

export const labyrinthWords: Translated<typeof labyrinth.labyrinthWords> = {
  sides: SIDES,
  classic: 'Clásico\n(al azar)',
  premoves: 'Jugada anticipada: elegir en el turno del rival',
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
  rules: 'Reglas',
  status: {
    awaitsTwo: 'Faltan dos jugadores',
    awaitsOne: 'Falta un jugador',
    replay: ({ plies, total }) => `Repetición: ${plies} de ${counted(total, 'turno')}`,
    premove: ({ side, lane }) => `Jugada anticipada: ${LANES[side]} ${lane}. Entra en cuanto te toque.`,
    winningMove: ({ side, lane, tile }) =>
      `${SIDES[side]} ganaba con una ${TILES[tile]} en la ${LANES[side]}\u00a0${lane}.`,
    betterMove: ({ side, lane, tile }) => `Era mejor la ${TILES[tile]} en la ${LANES[side]}\u00a0${lane}.`,
    goal: {
      red: 'Para ganar, traza una línea de abajo arriba.',
      blue: 'Para ganar, traza una línea de lado a lado.',
    },
    blocked: ({ side }) => `Un candado bloquea esta ${LANES[side]}. Aquí pierdes el turno.`,
    ending: ({ winner, reason, lane, maxPlies }) => {
      if (winner) return `Gana ${SIDES[winner]} con un camino en la ${LANES[winner]} ${lane}.`;
      return reason === 'repetition'
        ? 'Tablas: la misma posición se dio tres veces.'
        : `Tablas tras ${maxPlies} turnos.`;
    },
  },
  tray: {
    tile: 'Ficha',
    callOff: 'Anular',
    pick: ({ side }) => `Elige ${LANES[side]}`,
    push: ({ side, lane }) => `Jugar ${LANES[side]} ${lane}`,
  },
};

export const boardWords: Translated<typeof board.boardWords> = {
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
    board: 'Tablero',
    drawn: 'El tuyo',
    fromFile: 'Tu archivo',
    openFile: 'Abrir un archivo',
    draw: 'Dibujar el tuyo',
    side: 'Tu bando',
    red: 'Rojo, empieza',
    blue: 'Azul',
    lot: 'A suertes',
  },
};

export const reviewWords: Translated<typeof labyrinthRule.reviewWords> = {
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

export const puzzleWords: Translated<typeof puzzle.puzzleWords> = {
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

export const labyrinthRuleWords: Translated<typeof labyrinthRule.labyrinthRuleWords> = {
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

export const ladderWords: Translated<typeof ladder.ladderWords> = {
  boards: {
    cloister: 'Claustro',
    pinwheel: 'Molinete',
    whirlpool: 'Remolino',
    compass: 'Brújula',
    lantern: 'Farol',
    vault: 'Cámara',
  },
  rung: ({ level, board }) => `${level} en ${board}`,
  atStake: ({ rung }) => `Si ganas, superas el peldaño ${rung}.`,
  beaten: ({ rung }) => `Has superado el peldaño ${rung}.`,
  unbeaten: ({ rung }) => `Aún te falta el peldaño ${rung}.`,
  spoiled: 'Esta partida no da peldaño: se deshizo una jugada, o un sitio cambió de manos o de dispositivo.',
  askSpoil: '¿Deshacer tu jugada?',
  spoiling: 'Esta partida ya no dará peldaño.',
  yesSpoil: 'Sí, deshacer',
};

export const labyrinthHomeWords: Translated<typeof board.labyrinthHomeWords> = {
  playFriend: 'Jugar con un amigo',
  card: 'Desliza fichas para trazar un camino por el tablero y romper el de tu rival. Juega con un amigo o con la máquina.',
  rated: 'Laberinto puntuable, en minutos + segundos por jugada.',
  puzzles: { title: 'Problemas' },
  ladder: {
    title: 'La escalera',
    lead: 'Gana a la máquina en cada tablero, sin deshacer jugadas.',
    done: 'Has ganado a todos los niveles en todos los tableros.',
    playComputer: 'Jugar con la máquina',
    states: { beaten: 'Superado', next: 'Ahora', open: 'Jugar' },
    button: ({ state, level, board }) => `${state}: ${level} en ${board}`,
  },
};

export const outlookWords: Translated<typeof labyrinthRule.outlookWords> = {
  side: ({ side, isAhead }) => `${SIDES[side]}${isAhead ? ' va delante' : ''}`,
  lacks: ({ side, lane, lacks }) => `A ${counted(lacks, 'jugada')} en la ${LANES[side]}\u00a0${lane}`,
  complete: ({ side, lane }) => `Un camino en la ${LANES[side]}\u00a0${lane}`,
  shutOut: 'Sin líneas abiertas',
  remarks: {
    canWin: ({ side, lane }) => `¡${SIDES[side]} ya puede ganar en la ${LANES[side]}\u00a0${lane}!`,
    blockAndThreat: ({ side, lane }) => `¡${SIDES[side]} bloquea y amenaza la ${LANES[side]}\u00a0${lane}!`,
    threat: ({ side, lane }) => `¡${SIDES[side]} amenaza con completar la ${LANES[side]}\u00a0${lane}!`,
    block: ({ side }) => `${SIDES[side]} bloquea la amenaza.`,
    setback: ({ side }) => `${SIDES[side]} hace retroceder al rival.`,
    closer: ({ side }) => `${SIDES[side]} se acerca.`,
    helps: ({ side }) => `La jugada de ${SIDES[side]} ayuda al rival.`,
    quiet: () => 'Nadie se acerca.',
  },
};

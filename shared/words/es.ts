import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// Spanish. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, dateAndTime, plural, counted, listed } = formatsFor('es');
const quoted = (texts: string[]): string => listed(texts.map((text) => `«${text}»`));

const HOUSES = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
const SIDES: Record<string, string> = { red: 'Rojo', blue: 'Azul' };
const LANES = { red: 'columna', blue: 'fila' };
const LEVELS = { random: 'al azar', easy: 'fácil', medium: 'medio', master: 'maestro' };
const OFFERS = { draw: 'tablas', takeback: 'deshacer', rematch: 'la revancha' };
const FIELDS: Record<string, string> = { name: 'nombre', house: 'casa', energy: 'energía' };
const SEPARATORS = { commas: 'comas', semicolons: 'punto y coma', tabs: 'tabuladores' };

const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'La energía' : `La coordenada ${column}`);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game}, sala de ${host ?? 'un invitado'}`,
  titles: {
    watch: 'Mirar',
    me: 'Tu página',
    operator: 'Administración',
    missing: 'No encontrado',
  },
  noPage: 'Aquí no hay ninguna página',
  needsScript: 'duelhall necesita JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  calls: {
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
    leavesSeason: 'Sus puntos salen de la temporada.',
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
    viewFailed: ({ failure }) => `La vista de este juego ha fallado: ${failure}`,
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
    play: ({ title }) => `Jugar a ${title}`,
  },
  setup: {
    opponent: 'Contra un amigo, o un nivel de la máquina',
    friend: 'Un amigo',
    clock: 'Reloj: minutos + segundos por jugada',
    noClock: 'Sin',
    openRoom: 'Abrir la sala',
    start: 'Empezar la partida',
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
    table: ({ hasOpenSeat, level, clock, seats }) => {
      const match = hasOpenSeat
        ? 'Hay un sitio libre'
        : level
          ? `Contra la máquina (${LEVELS[level]})`
          : seats
            ? `${seats} jugadores`
            : 'Dos jugadores';
      return clock ? `${match}, ${clock}` : match;
    },
  },
};

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    somebodyWaits: ({ title }) => `Alguien espera: ${title}`,
    title: 'Jugar con alguien',
    lead: 'Partida puntuable, en minutos + segundos por jugada.',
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
    neverMoved: ({ side }) => `${side} no llegó a jugar, así que no cambia ninguna puntuación.`,
    uncounted: 'No cambia ninguna puntuación.',
    again: 'Jugar con otra persona',
  },
};

export const meWords: Catalogue['meWords'] = {
  retry: 'Reintentar',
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
    ruling: 'Decisión del anfitrión',
    ratedAsPlayed: 'Puntuada como se jugó',
    numbered: ({ number }) => `N.º ${number}`,
    seeResults: 'Ver resultados',
  },
  rating: {
    title: 'Puntuación',
    none: 'Juega con alguien para tener puntuación.',
    games: ({ count }) => `Tras ${counted(count, 'partida puntuable', 'partidas puntuables')}.`,
    provisional: 'Es provisional hasta que juegues más.',
    plot: ({ from, to }) => `Tu puntuación, partida a partida, de ${from} a ${to}`,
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
    season: 'Tu nombre también desaparece de la temporada y de todos sus eventos.',
    title: 'Olvidarme',
    ask: '¿Borrar tu historial?',
    erasing:
      'Se borran para siempre tu lista de partidas, tu puntuación, la escalera, los problemas y tu nombre en todas las salas. Se cierra la sesión en tus otros dispositivos. Las salas siguen abiertas en sus enlaces.',
    yes: 'Borrar para siempre',
  },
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

export const viewWords: Catalogue['viewWords'] = {
  shared: ({ names }) => `${listed(names)} comparten la victoria`,
  waiting: 'Esperando jugadores',
  over: 'La partida ha terminado',
  sit: 'Sentarse',
  player: ({ number }) => `Jugador ${number}`,
  start: 'Empezar la partida',
  canStart: 'El anfitrión ya puede empezar la partida.',
  inPlay: 'La partida está en juego',
  waitingFor: ({ names }) => `Esperando a ${listed(names)}`,
  step: ({ step, last }) => `Jugada ${step} de ${last}`,
  noView: 'Este juego no tiene vista. Lo juegan programas.',
};

export const tableWords: Catalogue['tableWords'] = {
  actions: {
    askSurrenderOf: ({ name }) => `¿Te rindes, ${name}?`,
    level: '¿Con qué nivel debe jugar?',
    levels: { random: 'Al azar', easy: 'Fácil', medium: 'Medio', master: 'Maestro' },
    standUp: 'Levantarse',
    askStandUp: '¿Te levantas?',
    yesStandUp: 'Sí, me levanto',
    standingUp: 'Sigues mirando, y cualquiera puede ocupar tu sitio. Nadie gana ni pierde.',
    free: ({ side }) => `Liberar el sitio de ${side}`,
    askFree: ({ side }) => `¿Liberar el sitio de ${side}?`,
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
    asksBy: ({ name, offer }) => `${name} pide ${OFFERS[offer]}.`,
    hasLeft: ({ name }) => `${name} se ha ido.`,
  },
  seats: {
    guest: 'Otro jugador en este dispositivo',
    label: ({ side, level, isYou, isAway }) =>
      [side, level && LEVELS[level], isYou && 'tú', isAway && 'ausente'].filter(Boolean).join(', '),
    clock: ({ side }) => `Reloj de ${side}`,
    computer: 'Máquina',
    open: 'Sitio libre',
    score: 'Marcador',
    scoreIs: ({ score }) => `Puntos: ${score}`,
    takeBack: 'Recuperar tu sitio',
    sit: ({ side }) => `Jugar con ${side}`,
    replace: ({ side }) => `Jugar con ${side}, en lugar de la máquina`,
    closed: ({ side }) => `El anfitrión ha cerrado el sitio de ${side}.`,
    keptForYou: 'La máquina te guarda el sitio.',
    kept: ({ side, name }) => `La máquina le guarda el sitio de ${side} a ${name}.`,
    noneFree: 'Ya no quedan sitios, así que estás mirando.',
    invite: 'Invita a tu rival',
  },
  status: {
    wins: ({ side }) => `Gana ${side}`,
    draw: 'Tablas',
    noResult: 'Sin resultado',
    youWin: 'Has ganado. ¡Bravo!',
    youLose: 'Has perdido. ¡Otra vez será!',
    youMissed: 'No hiciste tu primera jugada',
    toMove: ({ side }) => `Juega ${side}`,
    sendLink: 'Envía el enlace a alguien.',
    sitOrWatch: 'Siéntate, o quédate a mirar.',
    ending: ({ winner, loser, reason, fault }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Sin resultado: no se presentó nadie.';
        if (reason === 'called_off') return 'Sin resultado: se anuló la partida.';
        if (reason === 'ruling') return 'Tablas por decisión del anfitrión.';
        if (reason === 'agreement') return 'Tablas por acuerdo.';
        return '';
      }
      if (reason === 'no_show') return `Gana ${winner}: ${loser} no llegó a jugar.`;
      if (reason === 'ruling') return `Gana ${winner} por decisión del anfitrión.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'se quedó sin tiempo'],
            ['crash', 'se cerró'],
            ['bad_answer', 'respondió mal'],
          ]).get(fault) ?? 'falló';
        return `Gana ${winner}: el programa de ${loser} ${how}.`;
      }
      if (reason === 'surrender') return `Gana ${winner}: ${loser} se rindió.`;
      if (reason === 'time') return `Gana ${winner}: ${loser} se quedó sin tiempo.`;
      return reason === 'abandoned' ? `Gana ${winner}: ${loser} dejó la partida.` : '';
    },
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
    computerSat: ({ side }) => `Ahora la máquina juega con ${side}.`,
    sat: ({ side, name }) => `Ahora ${name} juega con ${side}.`,
    youSat: ({ side }) => `Juegas con ${side}.`,
    youStood: 'Tu sitio vuelve a estar libre, y estás mirando.',
    seatOpen: ({ side }) => `El sitio de ${side} vuelve a estar libre.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Se deshizo una jugada.', other: `Se deshicieron ${count} jugadas.` }),
  },
  settings: {
    chime: 'Sonar cuando me toque',
    closeSeat: 'Cerrar a los demás el sitio de la máquina',
    keepSeat: ({ side }) => `Guardar el sitio de ${side} a su jugador`,
    handOver: 'Ceder mi sitio a la máquina',
  },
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
    roster_is_names:
      'Aquí solo hay nombres. Se esperaban líneas como «Harry G 10 0 5». En la sala de un duelo, la página ofrece sortear el resto.',
    class_list_empty:
      'Aquí no hay nombres. Se esperaba uno por línea, o una tabla con un encabezado como «Nombre».',
    skipped_row: ({ text }) => `Se omitió «${text}», que no es un nombre.`,
    name_cut: ({ text, max }) => `Un nombre se acortó a ${max} caracteres: «${text}».`,
    columns_joined: ({ text }) =>
      `Dos columnas se leyeron como un solo nombre, como en «${text}». Si la segunda es un equipo, pon encima los encabezados Nombre y Equipo.`,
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
    field_missing: ({ text, layout }) =>
      `«${text}» no tiene suficientes campos: se esperaba «${fieldsOf(layout)}».`,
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
  unknown_member_code: 'Nadie tiene ese código. Mira tu papeleta o pregunta a tu docente.',
  too_many_member_codes: 'Se han probado demasiados códigos erróneos. Espera un momento.',
  no_season: 'Esta sala no es de ninguna temporada, así que no admite códigos.',
  not_your_season: 'No organizas ninguna temporada con ese código.',
  out_of_event: 'Saliste de este evento o te quitaron de él. Solo quien lo organiza puede dejarte volver.',
  no_such_member: 'Ese miembro no está en la temporada.',
  no_such_event: 'Ese evento no es de la temporada.',
  season_full: ({ most }) => `Una temporada admite hasta ${most} miembros.`,
  host_is_no_member: 'Organizas esta temporada, así que no puedes entrar también como miembro.',
  one_cup_in_season:
    'En una temporada cada copa es un evento. Crea el siguiente en la página de la temporada.',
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

export const watchWords: Catalogue['watchWords'] = {
  title: 'Mirar',
  live: 'En directo',
  demo: 'Demostración',
  others: 'También en juego',
  nothingLive: 'No hay ninguna partida pública en juego. La próxima aparecerá aquí sola.',
  nothingListed: 'Este salón no muestra sus salas. Para mirar una, pide su enlace.',
  playYourself: 'Jugar u organizar una partida',
  unpaired: {
    nobody: 'Aún no ha llegado nadie.',
    friend: 'Enlace para un amigo',
    computer: 'Contra el ordenador',
  },
};

export const sharingWords: Catalogue['sharingWords'] = {
  guest: {
    title: '¿Quién más juega aquí?',
    lead: 'Ocupa el asiento libre o el del ordenador, y se juega por turnos en este dispositivo. La partida no puntúa.',
    name: 'Amigo',
    sit: 'Sentarse',
  },
  savePicture: 'Guardar como imagen',
};

export const memberWords: Catalogue['memberWords'] = {
  isGuest: 'Estás de visita',
  nameless: ({ member }) => `Miembro ${member}`,
  code: 'El código de tu papeleta',
  signIn: 'Entrar',
  hello: ({ name }) => `Hola, ${name}`,
  gone: 'Ya no estás en esta temporada.',
  signOut: 'Salir, para la siguiente persona',
  enter: ({ name }) => `Jugar aquí como ${name}`,
  guest: 'No tengo código y juego de visita',
  season: 'La temporada y su clasificación',
};

export const paperWords: Catalogue['paperWords'] = {
  printStandings: 'Imprimir la clasificación',
  print: 'Imprimir',
  date: ({ at }) => dated('es', 'date', at),
  standings: 'Clasificación',
  teams: 'Equipos',
  rank: 'Puesto',
  name: 'Nombre',
  team: 'Equipo',
  points: 'Puntos',
  certificates: 'Diplomas',
  best: 'Los tres mejores',
  everybody: 'Todos',
  certificate: 'Diploma',
  places: ['obtuvo el primer puesto en', 'obtuvo el segundo puesto en', 'obtuvo el tercer puesto en'],
  tookPart: 'participó en',
  signature: 'Firma',
};

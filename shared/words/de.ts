import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// German. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, shortNumber, dateAndTime, plural, listed } = formatsFor('de');
const counted = (count: number, one: string, other: string = one): string =>
  `${number(count)} ${plural(count, { one, other })}`;
const quoted = (texts: string[]): string => listed(texts.map((text) => `„${text}“`));

const HOUSES = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
const WAYS = { G: 'rechts', R: 'oben', H: 'unten', S: 'links' };
const SIDES = { red: 'Rot', blue: 'Blau' };
const LANES = { red: 'Spalte', blue: 'Reihe' };
const CELLS = { '-': 'waagerecht', '|': 'senkrecht', '+': 'Kreuz', X: 'Schloss', ' ': 'leer' };
const TILES = {
  '-': 'einen waagerechten Stein',
  '|': 'einen senkrechten Stein',
  '+': 'ein Kreuz',
  X: 'ein Schloss',
  ' ': 'einen Stein',
};
const LEVELS = { random: 'Zufall', easy: 'leicht', medium: 'mittel', master: 'Meister' };
const OFFERS = { draw: 'ein Remis', takeback: 'eine Rücknahme', rematch: 'eine Revanche' };
const FORMATS = { swiss: 'Schweizer System', round_robin: 'Jeder gegen jeden', knockout: 'K.-o.-System' };
const FIELDS: Record<string, string> = { name: 'Name', house: 'Haus', energy: 'Energie' };
const SEPARATORS = { commas: 'Kommas', semicolons: 'Semikolons', tabs: 'Tabulatoren' };

type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]}: ${values.join(', ')}.`).join(' ');
const peopleOf = (names: string[], count: number): string =>
  names.length < count ? counted(count, 'Teilnehmer') : listed(names);
const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'Die Energie' : column);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game} bei ${host ?? 'einem Gast'}`,
  titles: {
    editor: 'Bretteditor',
    puzzles: 'Aufgaben',
    lesson: 'Die Lektion',
    me: 'Deine Seite',
    operator: 'Verwaltung',
    missing: 'Nicht gefunden',
  },
  noPage: 'Hier ist keine Seite',
  needsScript: 'duelhall braucht JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  games: { duel: 'Der Duellierclub', club: 'Clubabend', labyrinth: 'Das Labyrinth', tournament: 'Turnier' },
  calls: {
    tournament: 'Ein Turnier läuft',
    paused: 'Ein Turnier pausiert',
    deploy: 'Stell dein Team auf',
    deploying: 'Die Teams stellen auf',
    yourTurn: 'Du bist dran',
    offer: 'Ein Angebot wartet',
    turnAndOffer: 'Dein Zug, und ein Angebot',
    inTitle: ({ call, title }) => `${call} · ${title}`,
  },
  invite: {
    title: 'Einladen',
    code: ({ code }) => `Raumcode ${code}`,
    scan: ({ address }) => `Scannen, oder auf ${address} eingeben`,
    link: 'Link zum Raum',
    projector: 'Beamer-Ansicht öffnen',
    onlyHere: 'Nur dieser Computer erreicht den Server.',
    unreachable: ({ host, publicUrl }) =>
      `Dieser Link geht nur auf diesem Computer: Niemand sonst erreicht den Server. Verbinde ihn mit einem Netz und starte ihn ohne ${host}, oder mit ${publicUrl}.`,
    open: 'In duelhall öffnen',
    embed: 'Einbetten',
    report: 'Melden',
    qrCode: 'Der Link als QR-Code',
  },
  past: {
    label: 'Du siehst die Vergangenheit',
    move: 'Ein früherer Zug',
    game: ({ shown, latest }) => `Partie ${shown} von ${latest}`,
    timeLeft: 'Restzeit',
    back: 'Zum Jetzt',
    games: 'Partien in diesem Raum',
    latest: ({ number }) => `${number} (neueste)`,
  },
  reactions: {
    names: {
      good_luck: 'Viel Glück',
      well_played: 'Gut gespielt',
      wow: 'Wow',
      oops: 'Hoppla',
      thanks: 'Danke',
    },
    you: 'Du',
    watcher: 'Jemand im Publikum',
    speaker: ({ who }) => `${who}:`,
    mute: 'Reaktionen ausblenden',
  },
  people: {
    title: 'Im Raum',
    you: 'du',
    host: 'Leitung',
    away: 'weg',
    watchers: ({ count }) => counted(count, 'Zuschauer'),
  },
  door: { settings: 'Wie die Namen gewählt werden', generated: 'Beim Anmelden bekommst du einen Namen.' },
  settings: {
    title: 'Einstellungen',
    listed: 'Diesen Raum auf der Startseite zeigen',
    move: 'Gerät wechseln',
    delete: 'Raum löschen',
    askDelete: 'Diesen Raum löschen?',
    yesDelete: 'Für alle löschen',
    deleting: 'Seine Partien und alle Namen darin werden gelöscht, und sein Link geht nicht mehr.',
  },
  room: {
    joining: 'Verbinden…',
    missing: 'Hier ist kein Raum',
    wontOpen: 'Dieser Raum geht nicht auf',
    goHome: 'Spiel eröffnen oder Code eingeben',
    moved: 'Du hast das Gerät gewechselt. Dieses schaut nur zu.',
  },
  trouble: {
    screenSleeps: 'Diese Seite kann den Bildschirm nicht anlassen. Stell eine längere Sperrzeit ein.',
    unreachable: 'Der Server ist nicht erreichbar. Versuch es noch mal.',
    strayFile: 'Hier ist gerade kein Platz für eine Datei.',
    offline: 'Keine Verbindung zum Server. Neuer Versuch…',
    unfetched: 'Ein Teil der Seite wurde nicht geladen.',
    reload: 'Neu laden',
    estimated: ({ label }) => `${label}, offline geschätzt`,
  },
  controls: {
    copy: 'Kopieren',
    copied: 'Kopiert',
    selected: 'Markiert',
    close: 'Schließen',
    cancel: 'Abbrechen',
    name: 'Name',
    save: 'Speichern',
    outOfRange: ({ label, min, max }) => `${label}: Gib eine ganze Zahl von ${min} bis ${max} ein.`,
  },
  stepper: { label: 'Rückblick', start: 'Zum Anfang', back: 'Zurück', forward: 'Vor', end: 'Zum Ende' },
  topBar: {
    brand: 'duelhall',
    home: 'Startseite von duelhall',
    nav: 'Seite',
    language: 'Sprache',
    yourPage: 'Deine Seite',
    yourName: 'Dein Name',
    changeName: ({ name }) => `Namen ändern: ${name}`,
  },
};

export const nameWords: Catalogue['nameWords'] = {
  guest: 'Ein Gast',
  nameless: 'Teilnehmer',
  computer: ({ house, member }) => `Computer ${house}${member}`,
  dueler: ({ name, member }) => `${name} ${member}`,
};

export const homeWords: Catalogue['homeWords'] = {
  cards: {
    duel: 'Vier Häuser überqueren das Spielfeld und duellieren sich, wo sie sich treffen. Schau bei einem Duell zu, oder eröffne einen Clubabend, bei dem alle per Handy ein Team anmelden.',
    hostDuel: 'Duell eröffnen',
    openClub: 'Clubabend eröffnen',
    labyrinth:
      'Schieb Steine, um einen Weg übers Brett zu bauen und den deines Gegners zu brechen. Spiel gegen Freunde oder den Computer.',
    hostTournament: 'Turnier eröffnen',
    playLabyrinth: 'Labyrinth spielen',
    play: ({ title }) => `${title} spielen`,
  },
  code: {
    label: 'Raumcode',
    join: 'Los',
    malformed: ({ length }) => `Ein Raumcode hat ${length} Buchstaben und Ziffern.`,
    unknown: ({ code }) => `Den Raum ${code} gibt es nicht. Frag die Spielleitung nach dem Code.`,
  },
  hall: {
    title: 'Die Halle ist offen',
    lead: 'Spiel sofort, oder eröffne ein Spiel. Ohne Konto.',
    leadInApp: 'Spiel sofort, oder eröffne ein Spiel.',
    footer: 'Ein inoffizielles Fanprojekt.',
  },
  rooms: {
    open: 'Offene Räume',
    join: 'Mitspielen',
    watch: 'Zuschauen',
    yours: 'Deine Räume',
    statuses: { waiting: 'Wartet', playing: 'Läuft', finished: 'Beendet' },
    roles: { Host: 'Leitung', Player: 'Spieler', Watcher: 'Zuschauer' },
    listing: ({ host, detail, watchers }) => `${host} · ${detail} · ${counted(watchers, 'Zuschauer')}`,
    visit: ({ room, role, at }) => `${room} · ${role} · ${dated('de', 'both', at)}`,
  },
  details: {
    duel: ({ duelers }) => counted(duelers, 'Duellant', 'Duellanten'),
    club: ({ entrants }) => counted(entrants, 'Teilnehmer'),
    labyrinth: ({ hasOpenSeat, level, clock }) => {
      const match = hasOpenSeat
        ? 'Ein Platz ist frei'
        : level
          ? `Gegen den Computer (${LEVELS[level]})`
          : 'Zwei Spieler';
      return clock ? `${match}, ${clock}` : match;
    },
    tournament: ({ format, title, entrants }) =>
      `${title}: ${FORMATS[format]}, ${counted(entrants, 'Teilnehmer')}`,
  },
};

export const labyrinthWords: Catalogue['labyrinthWords'] = {
  actions: {
    level: 'Wie stark soll er spielen?',
    levels: { random: 'Klassisch\n(Zufall)', easy: 'Leicht', medium: 'Mittel', master: 'Meister' },
    standUp: 'Aufstehen',
    askStandUp: 'Aufstehen?',
    yesStandUp: 'Ja, aufstehen',
    standingUp: 'Du schaust weiter zu, und jeder kann deinen Platz nehmen. Niemand gewinnt oder verliert.',
    free: ({ side }) => `Platz von ${SIDES[side]} freigeben`,
    askFree: ({ side }) => `Den Platz von ${SIDES[side]} freigeben?`,
    yesFree: 'Ja, freigeben',
    freeing: ({ name }) =>
      `${name} schaut weiter zu, und jemand anderes kann den Platz nehmen. Niemand gewinnt oder verliert.`,
    scoreResets: 'Der Spielstand beginnt wieder bei 0.',
    meanwhile: 'Solange gegen den Computer',
    seatComputer: 'Computer einsetzen',
    rematch: 'Revanche',
    newGame: 'Neue Partie',
    takeBack: 'Zug zurück',
    offerDraw: 'Remis',
    surrender: 'Aufgeben',
    askSurrender: 'Aufgeben?',
    yesSurrender: 'Ja, aufgeben',
    playOn: 'Weiterspielen',
    surrendering: 'Dein Gegner gewinnt diese Partie.',
  },
  board: {
    cells: CELLS,
    lanes: 'Deine Bahnen',
    lane: ({ side, lane, isBlocked, cells }) =>
      `In ${LANES[side]} ${lane} schieben.${isBlocked ? ' Gesperrt: Dein Zug verfällt.' : ''} Von deiner Seite: ${cells.map((cell) => CELLS[cell]).join(', ')}.`,
    caption: ({ size }) =>
      `Das Brett. Rot schiebt von Reihe ${size} nach oben, Blau von Spalte 1 nach rechts.`,
    column: ({ lane }) => `Spalte ${lane}`,
    row: ({ lane }) => `Reihe ${lane}`,
    cell: ({ owner, cell }) => (owner ? `${SIDES[owner]}, ${CELLS[cell]}` : CELLS[cell]),
    forfeited: ({ side, lane }) =>
      `Ein Schloss sperrt ${LANES[side]} ${lane}: Der Zug von ${SIDES[side]} verfällt.`,
    pushed: ({ side, lane, tile }) =>
      `${SIDES[side]} hat ${TILES[tile]} in ${LANES[side]} ${lane} geschoben.`,
  },
  moves: {
    losing: ({ move }) => `${move} Das kostete die Partie.`,
    missedWin: ({ move }) => `${move} Ein Sieg wurde verpasst.`,
    mistake: ({ move }) => `${move} Ein Fehler.`,
    title: 'Züge',
    review: 'Partie analysieren',
    after: ({ plies }) => `Nach ${counted(plies, 'Zug', 'Zügen')}`,
  },
  prompts: {
    moveWithin: ({ seconds }) => `Zieh in ${seconds}\u00a0s, sonst verlierst du kampflos.`,
    moveOrCallOff: ({ seconds }) => `Zieh in ${seconds}\u00a0s, sonst fällt die Partie aus.`,
    opponentHas: ({ seconds }) => `Dein Gegner hat ${seconds}\u00a0s für seinen Zug.`,
    asked: ({ offer, isAway }) =>
      `Du hast ${OFFERS[offer]} vorgeschlagen.${isAway ? ' Dein Gegner ist nicht da.' : ''}`,
    asks: ({ offer }) => `Dein Gegner möchte ${OFFERS[offer]}.`,
    withdraw: 'Zurückziehen',
    accept: 'Annehmen',
    decline: 'Ablehnen',
    left: 'Dein Gegner ist gegangen.',
    claimIn: ({ seconds }) => `In ${seconds}\u00a0s kannst du den Sieg einfordern.`,
    gone: 'Dein Gegner kommt nicht zurück.',
    claim: 'Sieg einfordern',
    giveSeat: 'Platz dem Computer geben',
    takebackLater: 'Nach dem nächsten Zug kannst du wieder um Rücknahme bitten.',
    drawLater: 'Nach dem nächsten Zug kannst du wieder Remis anbieten.',
    asksLosingDraw: 'Remisangebot. Du wärst dann raus.',
  },
  rules: 'Regeln',
  seats: {
    sides: SIDES,
    label: ({ side, level, isYou, isAway }) =>
      [SIDES[side], level && LEVELS[level], isYou && 'du', isAway && 'weg'].filter(Boolean).join(', '),
    clock: ({ side }) => `Uhr von ${SIDES[side]}`,
    computer: 'Computer',
    open: 'Freier Platz',
    score: 'Spielstand',
    scoreIs: ({ score }) => `Punkte: ${score}`,
    takeBack: 'Deinen Platz zurückholen',
    sit: ({ side }) => `${SIDES[side]} spielen`,
    replace: ({ side }) => `${SIDES[side]} spielen, statt des Computers`,
    closed: ({ side }) => `Die Spielleitung hat den Platz von ${SIDES[side]} gesperrt.`,
    keptForYou: 'Der Computer hält dir deinen Platz frei.',
    kept: ({ side, name }) => `Der Computer hält den Platz von ${SIDES[side]} für ${name} frei.`,
    noneFree: 'Es ist kein Platz mehr frei, also schaust du zu.',
    invite: 'Lade deinen Gegner ein',
  },
  status: {
    wins: ({ side }) => `${SIDES[side]} gewinnt`,
    draw: 'Remis',
    noResult: 'Kein Ergebnis',
    youWin: 'Gewonnen. Glückwunsch!',
    youLose: 'Leider verloren.',
    youMissed: 'Erster Zug verpasst',
    awaitsTwo: 'Zwei Spieler fehlen noch',
    awaitsOne: 'Ein Spieler fehlt noch',
    replay: ({ plies, total }) => `Rückblick: ${plies} von ${counted(total, 'Zug', 'Zügen')}`,
    toMove: ({ side }) => `${SIDES[side]} ist am Zug`,
    premove: ({ side, lane }) => `Vorauszug: ${LANES[side]} ${lane}. Er gilt, sobald du dran bist.`,
    winningMove: ({ side, lane, tile }) =>
      `Durch ${TILES[tile]} in ${LANES[side]}\u00a0${lane} hätte ${SIDES[side]} gewonnen.`,
    betterMove: ({ side, lane, tile }) => `Besser: ${TILES[tile]} in ${LANES[side]}\u00a0${lane} schieben.`,
    sendLink: 'Schick jemandem den Link.',
    sitOrWatch: 'Nimm Platz, oder schau zu.',
    goal: { red: 'Bau eine Linie von unten nach oben.', blue: 'Bau eine Linie von links nach rechts.' },
    blocked: ({ side }) => `Ein Schloss sperrt diese ${LANES[side]}. Hier verfällt dein Zug.`,
    ending: ({ winner, reason, fault, lane, maxPlies }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Kein Ergebnis: Niemand ist gekommen.';
        if (reason === 'called_off') return 'Kein Ergebnis: Die Partie wurde abgebrochen.';
        if (reason === 'ruling') return 'Remis, entschieden von der Spielleitung.';
        if (reason === 'agreement') return 'Remis durch Einigung.';
        return reason === 'repetition'
          ? 'Remis: dreimal dieselbe Stellung.'
          : `Remis nach ${maxPlies} Zügen.`;
      }
      const [won, lost] = [SIDES[winner], SIDES[winner === 'red' ? 'blue' : 'red']];
      if (reason === 'path') return `${won} gewinnt mit einem Weg in ${LANES[winner]} ${lane}.`;
      if (reason === 'no_show') return `${won} gewinnt kampflos: ${lost} hat nie gezogen.`;
      if (reason === 'ruling') return `${won} gewinnt, entschieden von der Spielleitung.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'war zu langsam'],
            ['crash', 'ist abgestürzt'],
            ['bad_answer', 'hat ungültig geantwortet'],
          ]).get(fault) ?? 'hat versagt';
        return `${won} gewinnt: Das Programm von ${lost} ${how}.`;
      }
      if (reason === 'surrender') return `${won} gewinnt: ${lost} hat aufgegeben.`;
      return reason === 'time'
        ? `${won} gewinnt: ${lost} hat keine Zeit mehr.`
        : `${won} gewinnt: ${lost} ist gegangen.`;
    },
  },
  tray: {
    tile: 'Stein',
    callOff: 'Abbrechen',
    pick: ({ side }) => `${LANES[side]} wählen`,
    push: ({ side, lane }) => `In ${LANES[side]} ${lane}`,
  },
  news: {
    lapsed: {
      draw: 'Das Remisangebot ist verfallen.',
      takeback: 'Die Bitte um Rücknahme ist verfallen.',
      rematch: 'Das Angebot einer Revanche ist verfallen.',
    },
    declined: ({ offer }) =>
      ({
        draw: 'Diesmal kein Remis.',
        takeback: 'Diesmal keine Rücknahme.',
        rematch: 'Diesmal keine Revanche.',
      })[offer],
    youWithdrew: 'Du hast dein Angebot zurückgezogen.',
    theyWithdrew: 'Dein Gegner hat das Angebot zurückgezogen.',
    computerSat: ({ side }) => `Der Computer spielt jetzt ${SIDES[side]}.`,
    sat: ({ side, name }) => `${name} spielt jetzt ${SIDES[side]}.`,
    youSat: ({ side }) => `Du spielst ${SIDES[side]}.`,
    youStood: 'Dein Platz ist wieder frei, und du schaust zu.',
    seatOpen: ({ side }) => `Der Platz von ${SIDES[side]} ist wieder frei.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Ein Zug wurde zurückgenommen.', other: `${count} Züge wurden zurückgenommen.` }),
  },
  settings: {
    premoves: 'Vorauszüge: wählen, während der Gegner dran ist',
    chime: 'Ton, wenn ich dran bin',
    closeSeat: 'Platz des Computers für andere sperren',
    keepSeat: ({ side }) => `Platz von ${SIDES[side]} für seinen Spieler freihalten`,
    handOver: 'Meinen Platz dem Computer geben',
  },
};

export const boardWords: Catalogue['boardWords'] = {
  editor: {
    title: 'Bretteditor',
    board: 'Das Brett',
    cell: ({ row, column, cell }) => `Reihe ${row}, Spalte ${column}: ${cell}`,
    brush: 'Tipp auf ein Feld zum Setzen, noch mal zum Leeren',
    undo: 'Rückgängig',
    fairness: 'Ist es fair?',
    analysing: 'Suche nach einem erzwungenen Sieg…',
    failed: 'Es geht weiter, sobald du wieder online bist.',
    fair: ({ moves }) => `Keine Seite erzwingt einen Sieg in je ${counted(moves, 'Zug', 'Zügen')}.`,
    forced: ({ side, moves }) => `${SIDES[side]} erzwingt den Sieg in ${counted(moves, 'Zug', 'Zügen')}.`,
    play: 'Auf diesem Brett spielen',
    startFrom: 'Vorlage',
    empty: 'Leer',
    file: 'Brettdatei',
    importFile: 'CSV öffnen',
    exportFile: 'CSV speichern',
  },
  setup: {
    title: 'Labyrinth spielen',
    opponent: 'Gegen Freunde oder eine Stufe des Computers',
    friend: 'Freunde',
    board: 'Brett',
    boards: {
      cloister: 'Kloster',
      pinwheel: 'Windrad',
      whirlpool: 'Strudel',
      compass: 'Kompass',
      lantern: 'Laterne',
      vault: 'Gewölbe',
    },
    drawn: 'Dein Brett',
    fromFile: 'Deine Datei',
    openFile: 'Datei öffnen',
    draw: 'Selbst zeichnen',
    side: 'Deine Seite',
    red: 'Rot, beginnt',
    blue: 'Blau',
    lot: 'Per Los',
    clock: 'Uhr: Minuten + Sekunden pro Zug',
    noClock: 'Ohne',
    openRoom: 'Raum öffnen',
    start: 'Partie starten',
  },
};

export const reviewWords: Catalogue['reviewWords'] = {
  failed: 'Es geht weiter, sobald du wieder online bist.',
  working: 'Die Partie wird analysiert',
  plot: 'Wer nach jedem Zug besser stand',
  redBetter: 'Rot besser',
  blueBetter: 'Blau besser',
  noBlunder: 'Kein einzelner Zug hat diese Partie verloren.',
  showBetter: 'Besseren Zug zeigen',
  retry: 'Ab hier neu versuchen',
  showWinning: 'Gewinnzug zeigen',
  hadWin: ({ side }) => `${SIDES[side]} konnte am Ende der Partie den Sieg erzwingen.`,
  missedWin: ({ side, move }) => `${SIDES[side]} hat in Zug ${move} einen erzwungenen Sieg verpasst.`,
  lost: ({ side, move, lane }) =>
    `${SIDES[side]} hat die Partie in Zug ${move} verloren, in ${LANES[side]}\u00a0${lane}.`,
  lostFromWin: ({ side, move, lane }) =>
    `${SIDES[side]} hat die Partie in Zug ${move} verloren, in ${LANES[side]}\u00a0${lane}. Bis dahin konnte ${SIDES[side]} den Sieg erzwingen.`,
};

export const puzzleWords: Catalogue['puzzleWords'] = {
  entries: {
    title: 'Für dich allein',
    streak: ({ streak }) => `Tage in Folge: ${number(streak)}`,
    lesson: 'In einer Minute lernen',
    offer: 'Neu hier? Zur Lektion',
    skip: 'Später',
  },
  board: {
    goal: ({ side, moves }) => `${SIDES[side]} gewinnt in ${moves}`,
    aim: {
      red: 'Du schiebst in die Spalten. Nur eine gewinnt rechtzeitig.',
      blue: 'Du schiebst in die Reihen. Nur eine gewinnt rechtzeitig.',
    },
    right: ({ moves }) => `Richtig. Jetzt Sieg in ${moves}`,
    thinking: 'Moment…',
    failed: 'Es geht weiter, sobald du wieder online bist.',
    solved: 'Gelöst!',
    wrong: 'Der war es nicht',
    gaveAway: ({ side }) => `Das vollendet den Weg von ${SIDES[side]}.`,
    loses: ({ side, lane, moves }) =>
      `${SIDES[side]} antwortet in ${LANES[side]}\u00a0${lane} und ${moves === 1 ? 'gewinnt' : `erzwingt den Sieg in ${counted(moves - 1, 'weiteren Zug', 'weiteren Zügen')}`}.`,
    slower: ({ side, lane, moves }) =>
      `Das gewinnt auch, aber langsamer: Nach ${LANES[side]}\u00a0${lane} von ${SIDES[side]} dauert es noch ${counted(moves, 'Zug', 'Züge')}.`,
    escapes: ({ side, lane }) =>
      `${SIDES[side]} antwortet in ${LANES[side]}\u00a0${lane}, und du gewinnst nicht mehr rechtzeitig.`,
    retry: 'Noch mal',
    hint: 'Bahn zeigen (zählt als Fehler)',
    freeHint: 'Bahn zeigen',
    hinted: ({ side, lane }) => `Der beste Zug ist in ${LANES[side]}\u00a0${lane}.`,
    unfetched: 'Die Aufgabe wurde nicht geladen.',
  },
  daily: {
    title: 'Tagesaufgabe',
    date: ({ day }) => `Die Aufgabe vom ${dated('de', 'utcDate', day * 86_400_000)}`,
    streak: 'Tage in Folge',
    misses: 'Fehler',
    solved: ({ at }) => `Du hast sie gelöst. Die nächste kommt um ${dated('de', 'time', at)} Uhr.`,
    isOut: 'Es gibt eine neue Aufgabe.',
    openNew: 'Neue Aufgabe öffnen',
    share: 'Dein Ergebnis zum Teilen',
    result: ({ day, moves, misses, streak, link }) =>
      `Ich habe duelhalls Sieg in ${moves} vom ${dated('de', 'utcDate', day * 86_400_000)} ${misses > 0 ? `mit ${counted(misses, 'Fehler', 'Fehlern')}` : 'ohne Fehler'} gelöst. Serie: ${counted(streak, 'Tag', 'Tage')}. ${link}`,
  },
  run: {
    title: 'Aufgabenserie',
    rules: ({ misses }) =>
      `Die Aufgaben werden immer länger, und nach ${counted(misses, 'Fehler', 'Fehlern')} endet die Serie.`,
    score: 'Gelöst',
    missesLeft: 'Fehler übrig',
    best: 'Rekord',
    next: 'Nächste Aufgabe',
    over: ({ score }) => `Die Serie ist vorbei: ${counted(score, 'Aufgabe', 'Aufgaben')} gelöst.`,
    again: 'Neue Serie starten',
  },
  retry: {
    title: 'Neuer Versuch',
    about:
      'Du spielst ab kurz vor dem Verlustzug gegen die stärkste Verteidigung weiter, ohne Uhr und Remis, und nichts wird gespeichert.',
    open: 'Finde einen Zug, der hält',
    unknown: 'Hier wurde für keine Seite ein erzwungener Sieg gefunden.',
    doomed: 'Kein Zug hält',
    holds: 'Das hält, bisher',
    winning: ({ moves }) => `Du kannst in ${moves} gewinnen`,
    lost: ({ side, moves }) =>
      `Genauer betrachtet ist das schon verloren: ${SIDES[side]} gewinnt in ${moves}.`,
    restart: 'Von vorn',
    back: 'Zurück zur Partie',
    badLink: 'Dieser Link enthält keine Stellung.',
  },
  lesson: {
    title: 'Die Lektion',
    step: ({ step, steps }) => `Schritt ${step} von ${steps}`,
    push: {
      title: 'Schieben',
      task: 'Du bist Rot und schiebst Steine von unten hinein. Schieb einen in irgendeine Spalte.',
      done: 'Das ist ein ganzer Zug. Blau macht dasselbe von links, in den Reihen.',
    },
    shove: {
      title: 'Verdrängen',
      task: 'Blau fehlt ein Stein zur Linie in Reihe 7. Brich sie: Verdräng einen blauen Stein mit einem senkrechten.',
      done: 'Ein neuer Stein verdrängt die Steine vor ihm, und das hat die Linie gebrochen.',
      nothingShoved: 'In Spalte 7 liegt kein blauer Stein. Nimm eine andere Spalte.',
      lineCarried: 'Verdrängt, aber dein Stein führt die blaue Linie weiter. Nimm den senkrechten.',
    },
    lock: {
      title: 'Schloss',
      task: 'Ein Schloss bewegt sich nie. Probier es aus: Schieb in Spalte 4.',
      done: 'Nichts hat sich bewegt. In einer Partie wäre dein Zug verfallen.',
      notBlocked: 'Dort ist kein Schloss im Weg. Schieb in Spalte 4.',
    },
    win: {
      title: 'Gewinnen',
      task: 'Eine Linie von unten nach oben gewinnt, egal mit wessen Steinen. Vollende eine.',
      done: 'Gewonnen! Ein Kreuz gilt in beide Richtungen. Das ist das ganze Spiel.',
      noLine:
        'Noch ist keine Spalte eine Linie. Alle sieben Felder brauchen einen senkrechten Stein oder ein Kreuz.',
    },
    next: 'Weiter',
    skip: 'Lektion überspringen',
    play: 'Spiel deine erste Partie',
    opponent: 'Es geht gegen den leichten Computer, ohne Uhr.',
    howTo:
      'Mit der Maus klickst du auf eine Spalte. Mit dem Finger tippst du zweimal darauf. Mit Tasten drückst du ihre Zahl und Enter.',
  },
};

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    title: 'Gegner finden',
    lead: 'Labyrinth mit Wertung, in Minuten + Sekunden pro Zug.',
    meanwhile: 'Lös solange eine Aufgabe, oder spiel gegen den Computer.',
    waiting: ({ count }) => counted(count, 'sucht', 'suchen'),
    activity: ({ seeking, games }) =>
      `${counted(seeking, 'sucht', 'suchen')} · ${counted(games, 'Partie läuft', 'Partien laufen')}`,
    seeking: ({ clock }) => `Gegner wird gesucht, ${clock}`,
    found: 'Gegner gefunden',
    stopped: 'Du spielst gerade mit anderen, darum ist deine Suche beendet.',
  },
  rated: {
    title: 'Gewertete Partie',
    rating: ({ rating }) => `Deine Wertung: ${rating}`,
    changed: ({ rating, change }) => `Deine Wertung: ${rating} (${change})`,
    neverMoved: ({ side }) => `${SIDES[side]} hat nie gezogen, also ändert sich keine Wertung.`,
    uncounted: 'Keine Wertung ändert sich.',
    again: 'Neuer Gegner',
  },
};

export const labyrinthRuleWords: Catalogue['labyrinthRuleWords'] = {
  red: ({ red }) =>
    `${red} beginnt, schiebt Steine von unten hinein und gewinnt mit einer durchgehenden Linie von unten nach oben in einer Spalte.`,
  blue: ({ blue }) =>
    `${blue} schiebt von links hinein und gewinnt mit einer durchgehenden Linie von links nach rechts in einer Reihe.`,
  cross:
    'Ein Kreuz dient beiden Seiten. Graue Steine lagen schon am Anfang da und rutschen wie alle anderen. In einem Weg zählen die Steine beider Seiten, du kannst also den deines Gegners vollenden.',
  lock: 'Ein neuer Stein verdrängt die Steine vor ihm, auch über den Rand. Ein Schloss bewegt sich nie: Wer dagegen schiebt, verliert den Zug.',
  endings: ({ maxPlies }) =>
    `Vollendet ein Zug beide Wege, gewinnt, wer gezogen hat. Remis gibt es durch Einigung, wenn eine Stellung zum dritten Mal entsteht, oder nach ${maxPlies} Zügen. Die Uhren laufen, sobald beide gezogen haben.`,
  lesson: 'Lern es am Brett, in einer Minute',
  keysTitle: 'Tasten:',
  enterKey: 'Enter',
  keys: ({ lanes, tiles, enter }) =>
    `${lanes} oder die Pfeile wählen die Bahn, ${tiles} den Stein, und ${enter} schiebt.`,
};

export const ladderWords: Catalogue['ladderWords'] = {
  rung: ({ level, board }) => `${level} · ${board}`,
  atStake: ({ rung }) => `Ein Sieg bringt die Sprosse ${rung}.`,
  beaten: ({ rung }) => `Du hast die Sprosse ${rung} geschafft.`,
  unbeaten: ({ rung }) => `Die Sprosse ${rung} ist noch offen.`,
  spoiled:
    'Diese Partie zählt nicht für die Leiter: Ein Zug wurde zurückgenommen, oder ein Platz hat Spieler oder Gerät gewechselt.',
  askSpoil: 'Zug zurücknehmen?',
  spoiling: 'Diese Partie zählt dann nicht mehr für die Leiter.',
  yesSpoil: 'Ja, zurücknehmen',
};

export const meWords: Catalogue['meWords'] = {
  private: 'Nur du siehst diese Seite.',
  moment: ({ at }) =>
    dated('de', dated('de', 'date', at) === dated('de', 'date', Date.now()) ? 'time' : 'date', at),
  games: {
    inPlay: 'Läuft',
    finished: 'Deine Partien',
    none: 'Hier steht jede Partie, die du beendest, zum Nachspielen.',
    older: 'Ältere Partien zeigen',
    all: 'Alle deine Partien',
    against: ({ name }) => `Gegen ${name}`,
    againstComputer: ({ level }) => `Gegen den Computer (${LEVELS[level]})`,
    rated: 'Gewertet',
    theirTurn: 'Gegner am Zug',
    results: { won: 'Sieg', lost: 'Niederlage', drawn: 'Remis' },
    calledOff: 'Abgebrochen',
    forfeit: 'Kampflos',
    seeResults: 'Ergebnisse',
  },
  rating: {
    title: 'Wertung',
    none: 'Finde einen Gegner, um eine Wertung zu bekommen.',
    games: ({ count }) => `Nach ${counted(count, 'gewerteten Partie', 'gewerteten Partien')}.`,
    provisional: 'Sie ist vorläufig, bis du mehr gespielt hast.',
    plot: ({ from, to }) => `Deine Wertung, Partie für Partie, von ${from} bis ${to}`,
  },
  puzzles: { title: 'Aufgaben' },
  ladder: {
    title: 'Die Leiter',
    lead: 'Schlag den Computer auf jedem Brett, ohne Zugrücknahme.',
    done: 'Du hast jede Stufe auf jedem Brett geschlagen.',
    playComputer: 'Gegen den Computer',
    states: { beaten: 'Geschafft', next: 'Weiter', open: 'Spielen' },
    button: ({ state, level, board }) => `${state}: ${level}, Brett ${board}`,
  },
  recovery: {
    title: 'Rettungslink',
    lead: 'Er bringt deine Räume, Partien und Wertung auf ein anderes Gerät, oder zurück auf dieses, wenn seine Daten gelöscht werden.',
    make: 'Rettungslink erstellen',
    show: 'Link zeigen',
    made: ({ at }) => `Erstellt am ${dated('de', 'both', at)}.`,
    keepIt: 'Speichere diesen Link und behalte ihn für dich. Wer ihn öffnet, wird zu dir.',
    replace: 'Link ersetzen',
    replacing: 'Der alte Link geht nicht mehr. Deine Geräte bleiben angemeldet.',
    ask: 'Diesen Rettungslink nutzen?',
    joining:
      'Dieses Gerät wird zu der Person, die den Link erstellt hat, mit ihren Räumen, Partien und ihrer Wertung.',
    notMerged:
      'Dieses Gerät hat schon einen Verlauf, und Verläufe werden nicht vereint. Gehört er nicht derselben Person, speichere erst seinen eigenen Rettungslink, sonst geht er verloren.',
    yes: 'Link nutzen',
    already: 'Dieses Gerät ist schon diese Person.',
  },
  devices: {
    title: 'Geräte',
    thisOne: 'Dieses Gerät',
    unnamed: 'Ein Gerät',
    added: ({ at }) => `Hinzugefügt am ${dated('de', 'both', at)}`,
    signOut: 'Abmelden',
    ask: ({ device }) => `„${device}“ abmelden?`,
    askOwn: 'Dieses Gerät abmelden?',
    other:
      'Es verliert deine Räume und deinen Verlauf. Auch dein Rettungslink geht dann nicht mehr, erstell also einen neuen.',
    own: 'Es beginnt als neue Person von vorn. Nur ein Rettungslink bringt dich hierher zurück.',
    signedOut: 'Dieses Gerät wurde abgemeldet',
    wayOn:
      'Es hat als neue Person von vorn begonnen. Öffne deinen Rettungslink, um hier wieder du zu sein. Du kannst ihn auf jedem Gerät erstellen, das noch angemeldet ist.',
    goOn: 'Als neue Person weitermachen',
  },
  forget: {
    title: 'Vergiss mich',
    ask: 'Deinen Verlauf löschen?',
    erasing:
      'Deine Partienliste, Wertung, Leiter, Aufgaben und dein Name in jedem Raum werden für immer gelöscht. Deine anderen Geräte werden abgemeldet. Die Räume bleiben unter ihren Links offen.',
    yes: 'Für immer löschen',
  },
};

export const duelWords: Catalogue['duelWords'] = {
  houses: HOUSES,
  speeds: { stately: 'Gemächlich', slow: 'Langsam', normal: 'Normal', fast: 'Schnell', blitz: 'Blitz' },
  bundled: {
    game3: 'Zwölf Duellanten',
    game2: 'Einer pro Haus',
    game1: 'Eins gegen eins',
    edges: 'Gleichstand und Gedränge',
  },
  columns: {
    name: 'Name',
    energy: 'Energie',
    where: 'Wo',
    house: 'Haus',
    points: 'Punkte',
    won: 'Siege',
    lost: 'Verl.',
    dueler: 'Duellant',
    number: 'Nummer',
    before: 'Energie vorher',
    after: 'Danach',
  },
  rules: {
    open: 'Regeln',
    title: 'Der Duellierclub',
    walks: ({ name, house }) => `${name} geht nach ${WAYS[house]}`,
    move: 'In jeder Runde geht jeder Duellant einen Schritt, der Nummer nach.',
    challenge: 'Wer ein Feld betritt, fordert dort alle aus anderen Häusern heraus.',
    duel: 'Die höhere Energie gewinnt und sinkt um die des Verlierers, der ausscheidet. Bei gleicher Energie bleiben beide.',
    score: 'Wer den Rand gegenüber überschreitet, holt einen Punkt für sein Haus.',
  },
  grid: {
    label: ({ count }) => `Das Spielfeld, mit ${counted(count, 'Duellanten')}`,
    amount: ({ count }) => shortNumber(count),
    computer: ({ tag }) => `CPU ${tag}`,
    ofHouses: ({ name, houses }) => `${name} aus ${housesOf(houses)}`,
    duelers: ({ count }) => `Duellanten (${count})`,
    square: ({ x, y }) => `(${x}, ${y})`,
    scored: 'im Ziel',
    defeated: 'besiegt',
  },
  score: {
    label: 'Hauspunkte',
    inPlay: ({ count }) => `${count} im Spiel`,
    inPlayFigure: ({ figure }) => `${figure} im Spiel`,
    points: ({ figure, count }) => `${figure} ${plural(count, { one: 'Punkt', other: 'Punkte' })}`,
    shortPoints: ({ figure }) => `${figure} Pkt.`,
    energy: ({ figure }) => `${figure} Energie`,
    allWin: 'Alle vier Häuser teilen sich den Sieg',
    noneWins: 'Kein Haus gewinnt',
    winners: ({ houses }) =>
      `${housesOf(houses)} ${plural(houses.length, { one: 'gewinnt', other: 'gewinnen' })}`,
  },
  moment: {
    over: 'Das Turnier ist vorbei',
    replay: ({ round }) => (round > 0 ? `Rückblick auf Runde ${round}` : 'Rückblick, am Anfang'),
    stopped: ({ round }) => (round > 0 ? `Gestoppt nach Runde ${round}` : 'Gestoppt vor Runde 1'),
    waiting: 'Warten auf den Start',
    paused: ({ round }) => (round > 0 ? `Runde ${round}, Pause` : 'Vor Runde 1, Pause'),
    running: ({ round }) => (round > 0 ? `Runde ${round}` : 'Gleich beginnt Runde 1'),
    lasted: ({ count }) => `Nach ${counted(count, 'Runde', 'Runden')}. Geh zurück, um es noch mal zu sehen.`,
    onGrid: ({ count }) => `${counted(count, 'Duellant', 'Duellanten')} auf dem Spielfeld.`,
    challenges: ({ name, rival }) => `${name} fordert ${rival}`,
    won: ({ name, rival }) => `${name} schlägt ${rival}`,
    lost: ({ name, rival }) => `${name} unterliegt ${rival}`,
    tied: ({ name, rival }) => `${name} gleichauf mit ${rival}`,
    bothStay: 'Gleichstand: Beide bleiben.',
    winner: ({ name, energy }) => `${name} gewinnt und behält ${energy} Energie.`,
  },
  commentary: {
    title: 'Kommentar',
    earlier: 'Früheres zeigen',
    later: 'Späteres zeigen',
    why: 'Warum?',
    round: ({ round }) => `Runde ${round} beginnt.`,
    move: ({ name, x, y }) => `${name} geht nach (${x}, ${y}).`,
    score: ({ name }) => `${name} verlässt das Spielfeld.`,
    won: ({ name, rival }) => `${name} fordert ${rival} zum Duell. ${name} gewinnt.`,
    lost: ({ name, rival }) => `${name} fordert ${rival} zum Duell. ${rival} gewinnt.`,
    tied: ({ name, rival }) => `${name} fordert ${rival} zum Duell. Gleichstand.`,
    sum: ({ duels, ties }) =>
      `${counted(duels, 'Duell', 'Duelle')}: ${counted(duels - ties, 'Niederlage', 'Niederlagen')} und ${counted(ties, 'Gleichstand', 'Gleichstände')}.`,
  },
  why: {
    title: ({ round, x, y }) => `Runde ${round}, auf (${x}, ${y})`,
    challenger: ({ name, rival, hadMoved }) =>
      `Gezogen wird der Nummer nach. ${rival} ${hadMoved ? 'war schon hierher gezogen' : 'hatte noch nicht gezogen'}, also forderte ${name} beim Betreten des Feldes heraus.`,
    order: ({ name, count }) =>
      `Auch herausgefordert wird der Nummer nach, also hatte ${name} hier schon ${counted(count, 'Duell', 'Duelle')} hinter sich.`,
    tie: ({ energy }) =>
      `Beide hatten ${energy} Energie. Das ist Gleichstand: Nichts ändert sich, und beide bleiben.`,
    win: ({ winner, loser, high, low }) =>
      `${high} schlägt ${low}. ${winner} behält ${high} − ${low} = ${high - low}, und ${loser} scheidet aus.`,
  },
  pace: {
    start: 'Start',
    pause: 'Pause',
    resume: 'Weiter',
    step: 'Eine Runde vor',
    speed: 'Tempo',
    stop: 'Stopp',
    stopTitle: 'Dieses Turnier stoppen?',
    stopYes: 'Stoppen und zur Startliste',
    stopCost:
      'Es endet ohne Sieger, und die Tipps dafür zählen nicht. Danach kannst du die Startliste ändern und neu starten.',
    again: 'Noch mal spielen',
    againHint: 'Vor dem Start kann das Publikum tippen, und du kannst die Startliste ändern.',
    finishRound: 'Runde beenden',
  },
  replay: {
    label: 'Rückblick',
    position: ({ round, step, steps }) => `Runde ${round}, Schritt ${step} von ${steps}`,
    back: 'Zurück zum Ergebnis',
    project: 'Meinen Rückblick am Beamer zeigen',
    projectEarlier: 'Dieses Turnier in der Beamer-Ansicht öffnen',
  },
  predictions: {
    title: 'Wer gewinnt?',
    label: 'Dein Tipp',
    soFar: ({ count }) => `Bisher ${counted(count, 'Tipp', 'Tipps')}.`,
    choose: 'Wähl ein Haus, bevor das Turnier beginnt.',
    offline: 'Du kannst tippen, sobald du wieder online bist.',
    sending: 'Dein Tipp ist noch nicht im Raum angekommen.',
    made: ({ house }) => `Du hast auf ${HOUSES[house]} getippt.`,
    own: ({ house }) => `Dein Tipp: ${HOUSES[house]}`,
    closed: 'Getippt wurde bis zum Beginn dieses Turniers. Gibt es noch eins, kannst du hier tippen.',
    right: 'Du hattest recht!',
    wrong: 'Diesmal nicht.',
    record: ({ right, made }) => `Damit hast du ${right} von ${made}.`,
    cameTrue: ({ right, made }) =>
      made === 1
        ? `Der einzige Tipp war ${right ? 'richtig' : 'falsch'}.`
        : `Richtige Tipps: ${right} von ${made}.`,
    last: ({ house, wasRight }) =>
      `Dein letzter Tipp, ${HOUSES[house]}, war ${wasRight ? 'richtig' : 'falsch'}.`,
    seeLast: 'So ging das letzte Turnier aus',
    stopped: ({ house }) =>
      `Das letzte Turnier wurde abgebrochen, also zählt dein Tipp ${HOUSES[house]} nicht.`,
  },
  results: {
    title: 'Statistik',
    totals: ({ duels, ties, survivors, energy }) =>
      `${counted(duels, 'Duell', 'Duelle')}, davon ${ties} mit Gleichstand. ${counted(survivors, 'Überlebender', 'Überlebende')}, mit ${energy} Energie.`,
    mostWins: ({ names, count, wins }) =>
      names.length === 0
        ? 'Die meisten Siege: niemand.'
        : `Die meisten Siege: ${listed(names.length < count ? [...names, `${count - names.length} weitere`] : names)} (${names.length > 1 ? 'je ' : ''}${wins}).`,
    download: 'Herunterladen',
    transcript: 'Protokoll (englisch)',
    roster: 'Startliste',
    csv: 'CSV',
    json: 'JSON',
  },
  plots: {
    title: 'Runde für Runde',
    energy: 'Energie je Runde',
    points: 'Punkte je Runde',
    energySpoken: ({ totals }) => `Energie je Runde. ${seriesOf(totals)}`,
    pointsSpoken: ({ totals }) => `Punkte je Runde. ${seriesOf(totals)}`,
  },
  roster: {
    title: 'Startliste',
    bundled: 'Fertige Startlisten',
    own: 'Deine eigene',
    format: 'Ein Duellant pro Zeile: Name, Haus, Energie, x, y',
    overtaken:
      'Die Startliste wurde in einem anderen Tab oder auf einem anderen Gerät geändert. Rückgängig holt deine zurück.',
    tooLargeAdvice: 'Spiel eine größere Startliste im Terminal, mit „duelhall duel DATEI“.',
    open: 'Datei öffnen oder ablegen',
    edit: 'Im Spielfeld oder per Zufall ändern',
    undo: 'Rückgängig',
  },
  editor: {
    title: 'Tipp auf ein Feld',
    tool: 'Um einen Duellanten zu setzen oder zu entfernen',
    remove: 'Entfernen',
    anyName: 'Beliebig',
    size: 'Duellanten',
    random: 'Zufallsliste',
    clear: 'Alles leeren',
    done: 'Fertig',
    mendFirst: 'Korrigiere erst den Text der Startliste.',
    squares: 'Die Felder des Spielfelds',
    square: ({ x, y, names }) => `(${x}, ${y}): ${names.join(', ') || 'leer'}`,
  },
};

export const clubWords: Catalogue['clubWords'] = {
  rules:
    'Am Clubabend hast du ein Team. Verteil seine Energie und stell es am Rand deines Hauses auf, geheim vor den anderen Häusern. Der Computer gleicht die Häuser aus, und die Zugfolge wird gelost. Die Punkte zählen für den Hauspokal.',
  entry: {
    title: 'Komm in den Club',
    closed: 'Anmeldung geschlossen',
    asHost: 'Spiel selbst mit',
    nextTournament: 'Zum nächsten Turnier anmelden',
    nextCup: 'Zum nächsten Pokal anmelden',
    name: 'Dein Name',
    house: 'Dein Haus',
    sort: 'Steck mich ins kleinste',
    enter: 'Anmelden',
    save: 'Speichern',
    change: 'Name oder Haus ändern',
    entered: ({ name, house }) => `${name}, du bist in ${house}`,
    playsNext: 'Du spielst im nächsten Turnier.',
    playsNextCup:
      'In diesem Pokal kommt kein Turnier mehr. Du spielst, wenn die Spielleitung einen neuen startet.',
    awaitsFirst: 'Du kannst starten, sobald sich jemand angemeldet hat.',
    startWhenIn: 'Starte, wenn alle da sind.',
    startsSoon: 'Die Spielleitung startet gleich.',
    namesake: 'Jemand heißt genauso. Du kannst einen Buchstaben anhängen.',
    removed: 'Die Spielleitung hat dich entfernt. Du kannst weiter zuschauen.',
    tooLate: 'Die Anmeldung ist geschlossen. Du kannst zuschauen.',
    changeHouse: 'Haus ändern',
  },
  roll: {
    title: ({ count }) => `Teilnehmer (${count})`,
    count: ({ count }) => counted(count, 'Teilnehmer'),
    hint: 'Wähl einen Namen, um die Person umzubenennen, zu entfernen oder ihr zu helfen.',
    isOpen: 'Anmeldung offen',
    late: ({ name }) => `${name}, nicht in diesem Turnier`,
    ready: ({ name }) => `${name}, bereit`,
    thinking: ({ name }) => `${name}, nicht bereit`,
    away: 'weg',
    more: ({ count }) => `und ${count} mehr`,
    computers: ({ count }) => `+\u00a0${counted(count, 'Computerteam', 'Computerteams')}`,
  },
  entrant: {
    nameSticks: 'Ein Name, den du vergibst, bleibt, auch in früheren Turnieren.',
    isAway: 'Die Person ist weg und kann die Leitung gerade nicht übernehmen.',
    handOver: 'Leitung übergeben',
    handOverTitle: ({ name }) => `Die Leitung an ${name} übergeben?`,
    handOverYes: 'Ja, übergeben',
    handOverCost: ({ hasEntered }) =>
      `Du kannst den Abend dann nicht mehr leiten und den Raum nicht löschen, und nur diese Person kann dir die Leitung zurückgeben.${hasEntered ? '' : ' Dafür müsstest du dich erst anmelden.'}`,
    remove: 'Aus dem Club entfernen',
    removeTitle: ({ name }) => `${name} entfernen?`,
    removeYes: 'Ja, entfernen',
    staysHost: 'Du behältst die Leitung und kannst dich wieder anmelden.',
    isHidden:
      'Name und Punkte verschwinden aus der Tabelle, und die Person bleibt draußen. Du kannst das rückgängig machen.',
    losesPoints: ({ count }) =>
      `Die Tabelle verliert für immer ${counted(count, 'Punkt', 'Punkte')} dieser Person. Das Haus behält seine Summe, und in früheren Turnieren bleibt eine Zeile ohne Namen.`,
    changesChampion: 'Das ändert den schon verkündeten Champion.',
    changesLeader: 'Das ändert, wer führt.',
    withdrawsSquad: 'Das Team, das gerade aufgestellt wird, fällt weg.',
    reveals: 'Sonst wird auf niemanden gewartet, also werden die Pläne sofort aufgedeckt.',
  },
  deployment: {
    projected: 'Stellt eure Teams auf',
    watched: 'Die Teams stellen geheim auf',
    countdown: 'Zeit bis zum Aufdecken',
    readiness: ({ ready, count }) => `${ready} von ${count} bereit`,
    planning: ({ names, count }) => `Noch am Planen: ${peopleOf(names, count)}.`,
    away: ({ names, count }) => `Weg und nicht bereit: ${peopleOf(names, count)}.`,
    awayLimit: ({ seconds }) =>
      `Sind die anderen bereit, wartet der Raum nur, bis sie ${counted(seconds, 'Sekunde', 'Sekunden')} weg sind.`,
    secret: 'Nur dein Haus sieht diese Pläne.',
    offline: 'Deine Änderungen zählen erst, wenn du wieder online bist.',
    edge: 'Dein Startrand',
    token: ({ number }) => `Nr. ${number}`,
    put: ({ number, x, y }) => `Duellant ${number} auf (${x}, ${y}) stellen`,
    hint: ({ number, energy }) => `Wähl eine Bahn für Nr. ${number} und verteil ${energy} Energie.`,
    queued: 'Alle in einer Bahn starten an ihrem Rand.',
    inLane: ({ number, lane }) => `${number} in Bahn ${lane}`,
    inLaneSpoken: ({ number, lane }) => `Duellant ${number} in Bahn ${lane}`,
    energy: ({ number }) => `Energie von Duellant ${number}`,
    ready: 'Bereit',
    unready: 'Du bist bereit. Doch ändern?',
  },
  host: {
    deploy: 'Aufstellung starten',
    extend: ({ seconds }) => `${counted(seconds, 'Sekunde', 'Sekunden')} mehr`,
    next: 'Nächstes Turnier',
    finale: 'Zur Siegerehrung',
    end: 'Pokal beenden',
    endTitle: 'Den Pokal jetzt beenden?',
    endCost: ({ played, count }) =>
      `Nur ${played} von ${count} Turnieren ${plural(played, { one: 'zählt', other: 'zählen' })}.`,
    reveal: 'Aufdecken',
    revealTitle: 'Die Pläne jetzt aufdecken?',
    revealYes: 'Ja, aufdecken',
    revealCost: ({ count }) =>
      `Noch nicht bereit: ${counted(count, 'Teilnehmer')}. Ihre Pläne zählen, wie sie sind, und wer keinen hat, für den stellt der Computer auf.`,
    newCup: 'Neuen Pokal starten',
    newCupTitle: 'Einen neuen Pokal starten?',
    newCupYes: 'Ja, neuer Pokal',
    newCupCost: ({ gameNumber }) =>
      `Die Siegerehrung verschwindet von allen Bildschirmen, und Punkte und Tipps beginnen bei null. Die Teilnehmer bleiben, und dieser Pokal bleibt unter Partie ${gameNumber} dieses Raums.`,
    squadSize: 'Duellanten pro Team',
    energy: 'Energie pro Team',
    seconds: 'Sekunden zum Aufstellen',
    tournaments: 'Turniere',
    twists: 'Eine Sonderregel für jedes Turnier',
  },
  own: {
    title: 'Deine Duellanten',
    onGrid: ({ x, y, energy }) => `Auf (${x}, ${y}), mit ${energy} Energie`,
    scored: ({ round, energy }) => `Punkt in Runde ${round}, mit ${energy} Energie übrig`,
    defeated: ({ name, round }) => `In Runde ${round} von ${name} besiegt`,
  },
  standings: {
    progress: ({ played, count }) =>
      `Der Hauspokal nach ${played} von ${counted(count, 'Turnier', 'Turnieren')}`,
    final: ({ count }) => `Endstand nach ${counted(count, 'Turnier', 'Turnieren')}`,
    house: 'Haus',
    entrant: 'Name',
    points: 'Punkte',
    wins: 'Siege',
    duelsWon: 'Duellsiege',
    alsoTied: ({ rank, count }) =>
      `Auch auf Platz ${rank}: ${counted(count, 'weiterer Teilnehmer', 'weitere Teilnehmer')}.`,
    download: ({ format }) => `Tabelle als ${format}`,
    noneWins: 'Kein Haus gewinnt den Hauspokal',
    winners: ({ houses }) =>
      `${listed(houses)} ${plural(houses.length, { one: 'gewinnt', other: 'teilen sich' })} den Hauspokal`,
    championNames: ({ names, count }) =>
      listed(names.length < count ? [...names, `${count - names.length} mehr`] : names),
    champions: ({ names, count, points }) =>
      `${plural(count, { one: 'Champion', other: 'Champions' })}: ${names}, mit ${counted(points, 'Punkt', 'Punkten')}`,
  },
};

export const twistWords: Catalogue['twistWords'] = {
  titles: {
    cap: 'Sonderregel: keine Riesen',
    purses: 'Sonderregel: ungleiche Budgets',
    purse: 'Sonderregel: ein neues Budget',
    narrow: 'Sonderregel: enge Halle',
  },
  cap: ({ most }) => `Kein Duellant darf mehr als ${most} Energie haben.`,
  purses: ({ least, most }) =>
    least === most
      ? `Jedes Team hat ${most} Energie.`
      : `Die Teams bekommen per Los ${least} bis ${most} Energie. Jedes Haus erhält dieselben Budgets.`,
  closed: ({ lanes }) => `Die Bahnen ${listed(lanes)} sind gesperrt.`,
  least: ({ least }) => `Jeder Duellant braucht mindestens ${least} Energie.`,
};

export const doorWords: Catalogue['doorWords'] = {
  legend: 'Namen',
  namings: { typed: 'Frei', approved: 'Von dir geprüft', generated: 'Zufällig' },
  explained: {
    typed: 'Alle tippen ihren Namen ein. Wirkt einer auf Englisch anstößig, wartet er auf dich.',
    approved: 'Niemand sonst sieht einen Namen, bis du ihn zulässt. Danach kannst nur du ihn ändern.',
    generated: 'Alle bekommen einen englischen Namen wie Amber Fox. Nur du kannst ihn ändern.',
  },
  waiting: ({ count }) => `Warten auf dich (${count})`,
  onlyYou: 'Nur du siehst diese Namen. Wähl einen, um ihn zu korrigieren.',
  flagged: 'wirkt anstößig',
  admit: 'Zulassen',
  admitName: ({ name }) => `${name} zulassen`,
  admitAll: 'Alle unauffälligen zulassen',
  turnAway: 'Ablehnen',
  turnAwayName: ({ name }) => `${name} ablehnen`,
  removed: ({ count }) => `Entfernt (${count})`,
  undo: 'Zurückholen',
  undoName: ({ name }) => `${name} zurückholen`,
  asName: 'Alle werden diesen Namen sehen.',
  undoing:
    'Die Person bekommt ihre Punkte zurück und spielt ab der nächsten Runde oder dem nächsten Turnier wieder mit. Alle werden diesen Namen sehen.',
  youWait:
    'Die Spielleitung hat deinen Namen, sonst sieht ihn noch niemand. Warte auf Einlass, oder nimm einen anderen.',
  youAreTurnedAway: 'Die Spielleitung hat diesen Namen abgelehnt. Nimm einen anderen.',
  giveBack: 'Platz zurückgeben',
  giveBackTitle: ({ name }) => `${name} den Platz zurückgeben`,
  givingBack: ({ name, minutes }) =>
    `Zeig das nur ${name}: Wer es öffnet, übernimmt Platz und Punkte. Es geht einmal, ${counted(minutes, 'Minute', 'Minuten')} lang. Eine zweite Anmeldung wird dabei zurückgezogen.`,
  givenBack: ({ name }) => `${name} hat den Platz zurück.`,
};

export const tournamentWords: Catalogue['tournamentWords'] = {
  formats: FORMATS,
  setup: {
    title: 'Turnier eröffnen',
    game: 'Spiel',
    format: 'Modus',
    formats: {
      swiss:
        'Alle spielen in jeder Runde, gegen jemanden mit ähnlich vielen Punkten. Nachzügler können einsteigen.',
      round_robin: 'Alle treffen einmal auf alle. Am besten bis acht.',
      knockout: 'Jedes Paar spielt zwei Partien, und wer gewinnt, kommt weiter.',
    },
    entrants: 'Erwartete Teilnehmer',
    length: ({ entrants, rounds, minutes }) =>
      `Mit ${counted(entrants, 'Teilnehmer', 'Teilnehmern')}: ${counted(rounds, 'Runde', 'Runden')}, etwa ${minutes < 120 ? counted(minutes, 'Minute', 'Minuten') : counted(Math.round(minutes / 60), 'Stunde', 'Stunden')}.`,
    runsOut: ({ rounds }) =>
      `Niemand trifft sich zweimal, also endet es vor Runde ${rounds}, wenn nicht mehr dazukommen.`,
    more: 'Mehr Einstellungen',
    rounds: 'Runden',
    enoughRounds: 'Nach Bedarf',
    break: 'Sekunden zwischen Runden',
    firstMove: 'Sekunden für den ersten Zug',
    rated: 'Die Partien zählen für die Wertung',
    open: 'Anmeldung öffnen',
  },
  stage: {
    entry: 'Anmeldung offen',
    beginning: 'Das Turnier beginnt',
    round: ({ round, rounds }) => `Runde ${round} von ${rounds}`,
    afterRound: ({ round, rounds }) => `Nach Runde ${round} von ${rounds}`,
    knockoutRound: ({ round, left }) => ['Finale', 'Halbfinale', 'Viertelfinale'][left] ?? `Runde ${round}`,
    leg: ({ round, leg }) => (leg > 2 ? `${round}, Stechen` : `${round}, Partie ${leg}`),
    entrants: ({ count }) => counted(count, 'Teilnehmer'),
    progress: ({ ended, count }) => `${number(ended)} von ${counted(count, 'Partie', 'Partien')} beendet`,
    next: 'Nächste Partien in',
    paused: 'Die Spielleitung hat das Turnier angehalten.',
    finished: 'Endstand',
    endings: {
      complete: 'Alle Runden sind gespielt.',
      no_pairings:
        'Es endete früher: In einer weiteren Runde hätte sich eine Paarung oder ein Freilos wiederholt.',
      too_few: 'Es endete früher: Weniger als zwei waren noch dabei.',
      ended_by_host: 'Die Spielleitung hat das Turnier vorzeitig beendet.',
    },
    rated: 'Gewertet',
  },
  own: {
    name: 'Dein Name',
    hostPlays: 'Melde dich mit deinem Namen an, um mitzuspielen',
    enter: 'Anmelden',
    late: 'Du spielst ab der nächsten Runde.',
    tooLate: 'Alle Runden sind ausgelost. Du kannst zuschauen, aber nicht einsteigen.',
    waiting: 'Du bist dabei. Beim Start bringt dich diese Seite an dein Brett.',
    between: 'Du bist dabei. Diese Seite bringt dich zu deiner nächsten Partie.',
    unpaired: 'In dieser Runde spielst du nicht. Diese Seite bringt dich zu deiner nächsten Partie.',
    lastPlayed: 'Du hast keine Partie mehr.',
    bye: 'Du hast in dieser Runde ein Freilos, das gibt einen Punkt.',
    playing: 'Deine Partie läuft.',
    toBoard: 'Zu deinem Brett',
    knockedOut: 'Du bist ausgeschieden. Bleib und schau dir den Rest an.',
    statuses: {
      resting: 'Du setzt die nächste Runde aus.',
      absent:
        'Du hast deine Partie verpasst und bekommst erst wieder einen Gegner, wenn du dich zurückmeldest.',
      withdrawn: 'Du bist ausgestiegen.',
      removed: 'Die Spielleitung hat dich aus diesem Turnier entfernt.',
    },
    finishedAs: ({ rank, count }) => `Du bist auf Platz ${rank} von ${count}.`,
    sitOut: 'Eine Runde aussetzen',
    comeBack: 'Bin zurück',
    withdraw: 'Aussteigen',
    askWithdraw: 'Aussteigen?',
    yesWithdraw: 'Ja, aussteigen',
    withdrawing: {
      early: 'Bis zum Start des Turniers kannst du zurückkommen.',
      swiss:
        'Du behältst deine Punkte und kannst zurückkommen. Eine laufende Partie geht weiter. Bleiben weniger als zwei, endet das Turnier.',
      round_robin:
        'Du kannst zurückkommen, verlierst aber jede verpasste Partie. Eine laufende Partie geht weiter. Bleiben weniger als zwei, endet das Turnier.',
      knockout:
        'Bist du vor deiner nächsten Partie nicht zurück, kommt dein Gegner weiter. Eine laufende Partie geht weiter.',
    },
    begun: 'Deine Partie hat begonnen',
    chime: 'Ton, wenn deine Partie beginnt',
  },
  host: {
    title: 'Du hast die Leitung',
    start: 'Turnier starten',
    askStart: 'Das Turnier starten?',
    yesStart: 'Ja, starten',
    starting: ({ count, takesLatecomers }) =>
      `Es wird sofort für ${counted(count, 'Teilnehmer')} ausgelost. ${takesLatecomers ? 'Nachzügler spielen ab der nächsten Runde.' : 'Danach kann niemand mehr einsteigen.'}`,
    stillWaiting: ({ count }) => `Warten noch auf deinen Einlass: ${count}.`,
    needsTwo: 'Zum Start braucht es zwei Teilnehmer.',
    runsItself:
      'Ab jetzt läuft es von selbst, auch wenn du diese Seite schließt. Tipp auf einen Namen, um eine Partie zu entscheiden oder jemanden zu entfernen.',
    pause: 'Zwischen den Runden anhalten',
    skip: 'Nächste Partien jetzt starten',
    addComputer: 'Computer hinzufügen',
    end: 'Früher beenden',
    askEnd: 'Das Turnier beenden?',
    yesEnd: 'Ja, beenden',
    ending:
      'Laufende Partien werden ohne Ergebnis abgebrochen, und die Tabelle wird zum Endstand. Das ist endgültig.',
    deleting: 'Das Turnier, alle seine Partien und Namen werden für alle gelöscht. Das ist endgültig.',
    remove: 'Entfernen',
    askRemove: ({ name }) => `${name} entfernen?`,
    yesRemove: 'Ja, entfernen',
    removing:
      'Die Person verliert eine laufende Partie und bleibt draußen, bis du sie zurückholst. Ihr Name verschwindet aus Tabelle und Partien.',
    rule: 'Entscheiden',
    ruleTitle: ({ red, blue }) => `${red} gegen ${blue} entscheiden`,
    ruling: 'Alle sehen das als Entscheidung der Spielleitung. Eine laufende Partie endet sofort.',
    result: 'Ergebnis',
    yesRule: 'So entscheiden',
  },
  standings: {
    computerName: ({ name, level }) =>
      `${name} (Computer, ${(LEVELS as Record<string, string>)[level] ?? level})`,
    title: 'Tabelle',
    entrants: 'Teilnehmer',
    nobody: 'Noch niemand ist angemeldet.',
    removed: 'Entfernte Person',
    name: 'Name',
    points: 'Punkte',
    tiebreak: ({ value }) => number(value),
    buchholz: 'Buchholz',
    sonnebornBerger: 'Sonneborn-Berger',
    sonnebornBergerShort: 'SB',
    notes: { you: 'du', resting: 'setzt aus', absent: 'fehlt', withdrawn: 'ausgestiegen', away: 'weg' },
    all: ({ count }) => `Alle ${count} zeigen`,
    tiebreaks:
      'Bei Punktgleichheit zählt Buchholz, dann Sonneborn-Berger. Buchholz addiert die Punkte deiner Gegner und belohnt so ein schweres Los. Sonneborn-Berger addiert die Punkte derer, die du geschlagen hast, und die Hälfte derer, gegen die du remis gespielt hast.',
    crossTable: 'Kreuztabelle',
    crossTableKey:
      'Jedes Feld zeigt das Ergebnis und darunter den Platz des Gegners. Es öffnet die Partie. Ein Stern steht für eine Entscheidung der Spielleitung, Klammern für eine nicht gespielte Partie.',
    bracket: 'Turnierbaum',
    undecided: 'Noch offen',
    bye: 'Freilos',
    files: {
      'standings.csv': 'Tabelle (CSV)',
      'games.csv': 'Partien (CSV)',
      'standings.json': 'Tabelle (JSON)',
      'games.json': 'Partien (JSON)',
    },
    withdrawn: 'Vor dem Spielen ausgestiegen',
  },
  games: {
    wall: 'Die Bretter',
    against: ({ round, name }) => `Runde ${round}, gegen ${name}`,
    bye: ({ round }) => `Runde ${round}, Freilos`,
    scoreAgainst: ({ round, name, score }) => `Runde ${round}, gegen ${name}: ${score}`,
    inPlay: 'Läuft',
    ruling: 'Laut Spielleitung',
    walkover: 'Kampflos',
    forfeit: 'Nicht angetreten',
    beats: ({ winner, loser }) => `${winner} schlägt ${loser}`,
    draws: ({ red, blue }) => `${red} und ${blue} spielen remis`,
    noResult: ({ red, blue }) => `Kein Ergebnis für ${red} und ${blue}`,
    wins: ({ name }) => `${name} gewinnt`,
    draw: 'Remis',
    none: 'Kein Ergebnis',
    noneYet: 'Noch keine Partien.',
    follow: 'Den Partien folgen',
    following: ({ name }) => `Du folgst ${name} und kommst zu jeder Partie mit.`,
    unfollow: 'Nicht mehr folgen',
    returning: ({ seconds }) => `In ${seconds}\u00a0s zurück zur Tabelle.`,
    stay: 'Hier bleiben',
    ruled: ({ verdict }) =>
      `Die Spielleitung hat diese Partie entschieden, egal was das Brett zeigt. ${verdict}.`,
    decider: ({ name }) => `Das ist das Stechen. Bei Remis kommt ${name} weiter.`,
    hasBye: ({ name }) => `${name} hat das Freilos`,
  },
  podium: {
    wins: ({ name }) => `${name} gewinnt!`,
    shared: ({ count }) => `${number(count)} teilen sich Platz eins`,
    tiebreak: 'Bei Punktgleichheit zählt die Stärke der Gegner.',
    others: ({ count }) => `und ${number(count)} mehr`,
    points: ({ points, count }) => `${points} ${plural(count, { one: 'Punkt', other: 'Punkte' })}`,
  },
  rules: {
    button: 'Regeln',
    title: 'So läuft das Turnier',
    points: 'Ein Sieg zählt 1, ein Remis ½ und eine Niederlage 0.',
    formats: {
      swiss:
        'Im Schweizer System triffst du auf jemanden mit ähnlich vielen Punkten, und auf niemanden zweimal. Bei ungerader Zahl gibt es ein Freilos, das 1 zählt.',
      round_robin:
        'Bei Jeder gegen jeden treffen sich alle einmal. Gegen jemanden, der nicht da ist, gewinnst du kampflos.',
      knockout:
        'Im K.-o.-System spielt jedes Paar zwei Partien, mit getauschten Seiten. Steht es dann gleich, entscheidet eine dritte, in der ein Remis den Nachziehenden weiterbringt. Freilose gehen an die zuerst Angemeldeten.',
    },
    firstMove:
      'Machst du deinen ersten Zug nicht rechtzeitig, verlierst du kampflos und bekommst erst wieder einen Gegner, wenn du dich zurückmeldest.',
    fair: 'Es gibt keine Zugrücknahme, und bis zum Ende des Turniers übernimmt der Computer keinen Platz und analysiert keine Partie.',
  },
};

export const addedGameWords: Catalogue['addedGameWords'] = {
  waiting: 'Warten auf Spieler',
  toMove: ({ name }) => `${name} ist am Zug`,
  draw: 'Unentschieden',
  over: 'Die Partie ist vorbei',
  youWin: 'Du gewinnst',
  wins: ({ name }) => `${name} gewinnt`,
  sit: 'Platz nehmen',
  openSeat: 'Freier Platz',
  player: ({ number }) => `Spieler ${number}`,
  seat: ({ name, isYou }) => (isYou ? `${name}, du` : name),
  rematch: 'Revanche',
  acceptRematch: 'Revanche annehmen',
  rematchOffered: 'Revanche angeboten',
  step: ({ step, last }) => `Schritt ${step} von ${last}`,
  noView: 'Dieses Spiel hat keine Ansicht. Es wird von Programmen gespielt.',
  viewFailed: ({ failure }) => `Die Ansicht dieses Spiels ist ausgefallen: ${failure}`,
};

export const passWords: Catalogue['passWords'] = {
  hereAlready: 'Du bist schon hier',
  forAnother: 'Du bist auf diesem Gerät schon in diesem Raum. Ein privater Link ist für ein anderes Gerät.',
  spentTitle: 'Dieser Link geht nicht mehr',
  spent:
    'Dieser private Link wurde benutzt, ersetzt oder ist abgelaufen, also schaust du zu. Für einen neuen wähl „Gerät wechseln“ auf dem Gerät, mit dem du spielst, oder frag die Spielleitung.',
  ask: 'Hier weitermachen?',
  askAs: ({ name }) => `Hier als ${name} weitermachen?`,
  yes: 'Hier weitermachen',
  no: 'Nur zuschauen',
  moving:
    'Dieser private Link holt deinen Platz oder die Leitung auf dieses Gerät. Das andere schaut weiter zu.',
  arrived: 'Du bist jetzt auf diesem Gerät.',
  keepIt: 'Behalte diesen Link für dich.',
  lasts: ({ minutes }) =>
    `Wer ihn öffnet, übernimmt deinen Platz in diesem Raum. Er geht einmal, ${counted(minutes, 'Minute', 'Minuten')} lang.`,
  link: 'Privater Link',
  renew: 'Diesen Link durch einen neuen ersetzen',
  spentHere:
    'Dieser private Link wurde benutzt, ersetzt oder ist abgelaufen. Du behältst deinen Platz auf diesem Gerät.',
  replacing: ({ name }) =>
    `Du bekommst deinen früheren Platz mit seinen Punkten zurück. Deine zweite Anmeldung als ${name} wird zurückgezogen.`,
};

export const safetyWords: Catalogue['safetyWords'] = {
  embed: {
    title: 'Diesen Raum einbetten',
    lead: 'Füg das in eine Webseite ein. Ihre Leser schauen live zu und können dort sonst nichts tun. Sie bekommen auch den Link zu diesem Raum und sehen die Namen darin.',
    code: 'Code zum Einbetten',
    frame: 'Eine Live-Partie auf duelhall',
  },
  report: {
    title: 'Diesen Raum melden',
    lead: 'Das geht ohne deinen Namen an die Verwaltung des Servers.',
    reason: 'Was stimmt nicht?',
    reasons: { name: 'Ein anstößiger Name', spam: 'Spam', other: 'Etwas anderes' },
    text: 'Noch etwas dazu',
    send: 'Meldung senden',
    sent: 'Deine Meldung ist bei der Verwaltung.',
  },
  language: {
    unsaved:
      'Die Sprache wechselt beim nächsten Laden. Dieser Browser kann deine Entwürfe nicht speichern, sie gehen dabei verloren.',
  },
  password: {
    title: 'Passwort der Spielleitung',
    lead: 'Dieser Server verlangt ein Passwort, um einen Raum zu erstellen. Zum Beitreten braucht es keins.',
    label: 'Passwort',
    wrong: 'Das ist nicht das Passwort der Spielleitung.',
    go: 'Weiter',
  },
};

export const operatorWords: Catalogue['operatorWords'] = {
  title: 'Verwaltung',
  secret: 'Das Geheimnis der Verwaltung',
  signIn: 'Anmelden',
  signOut: 'Abmelden',
  refresh: 'Neu laden',
  none: 'Keine.',
  time: ({ at }) => dateAndTime(at),
  reports: { title: 'Meldungen', look: 'Raum suchen', dismiss: 'Verwerfen' },
  rooms: {
    title: 'Räume',
    query: 'Code, Name, Person oder Adresse',
    search: 'Suchen',
    onlyListed: 'Nur gelistete Räume',
    shown: ({ count, total }) => `Die neuesten ${number(count)} von ${number(total)}`,
    all: 'Alle wählen',
    select: ({ room }) => `${room} wählen`,
    listed: 'Gelistet',
    maker: 'Erstellt von',
    people: ({ count }) => counted(count, 'Name', 'Namen'),
    unlist: 'Verbergen',
    delete: 'Löschen',
    askDelete: ({ count }) => `${counted(count, 'Raum', 'Räume')} löschen?`,
  },
  blocks: {
    title: 'Sperren',
    target: 'Die ID einer Person oder eine IP-Adresse',
    block: 'Sperren',
    blockOne: ({ who }) => `${who} sperren`,
    warning:
      'Eine ganze Schule kann sich eine Adresse teilen. Wer gesperrt ist, kann als neue Person wiederkommen.',
    length: 'Für',
    lengths: { hour: 'Eine Stunde', day: 'Einen Tag', week: 'Eine Woche', month: '30 Tage' },
    kinds: { person: 'Person', address: 'Adresse', room: 'Verborgener Raum' },
    until: ({ at }) => `Bis ${dateAndTime(at)}`,
    lift: 'Aufheben',
  },
  log: {
    title: 'Protokoll',
    acts: {
      unlist: 'Verborgen',
      delete: 'Gelöscht',
      block: 'Gesperrt',
      unblock: 'Sperre aufgehoben',
      dismiss: 'Meldungen verworfen',
    },
  },
};

export const fileWords: Catalogue['fileWords'] = {
  list: {
    atLine: ({ line, message }) => `Zeile ${line}: ${message}`,
    more: ({ count }) => `… und ${number(count)} mehr.`,
  },
  reasons: {
    file_too_large: ({ kind, maxBytes }) =>
      `Diese Datei ist zu groß: ${kind === 'roster' ? 'Eine Startliste' : 'Ein Brett'} darf höchstens ${byteSize(maxBytes)} haben.`,
    file_unreadable: ({ name }) =>
      `${name} lässt sich nicht lesen. Ist es ein Ordner, wähl eine Datei darin.`,
    file_damaged: ({ encoding }) =>
      `Diese Datei beginnt als Text in ${encoding}, ist aber beschädigt oder abgeschnitten.`,
    encoding_unknown:
      'Diese Datei ist kein UTF-8 und wurde als Windows-1252 gelesen. Sieht sie falsch aus, speichere sie als UTF-8.',
    file_is_workbook:
      'Das ist eine Arbeitsmappe, ein Dokument oder ein Zip-Archiv, keine Textdatei. Speichere es als CSV oder reinen Text.',
    file_is_rich_text: 'Das ist formatierter Text (RTF). Speichere ihn als CSV oder reinen Text.',
    file_is_pdf: 'Das ist ein PDF. Erwartet wird CSV oder reiner Text.',
    file_is_picture: 'Das ist ein Bild. Erwartet wird CSV oder reiner Text.',
    file_is_archive: 'Das ist ein gepacktes Archiv, keine Textdatei. Entpack es zuerst.',
    file_is_utf32: 'Diese Datei ist in UTF-32. Speichere sie als UTF-8.',
    file_is_binary: 'Das ist eine Binärdatei. Erwartet wird CSV oder reiner Text.',
    skipped_title: ({ text }) => `„${text}“ wurde als Titel übersprungen.`,
    skipped_comment: ({ text }) => `„${text}“ wurde als Kommentar übersprungen.`,
    roster_is_board:
      'Das sieht nach einem Labyrinth-Brett aus, nicht nach einer Startliste. Erwartet werden Zeilen wie „Harry G 10 0 5“.',
    roster_empty: 'In der Startliste steht niemand. Erwartet werden Zeilen wie „Harry G 10 0 5“.',
    too_many_duelers: ({ max }) =>
      `Diese Startliste liegt über der Grenze von ${counted(max, 'Duellanten')}.`,
    advice: ({ advice }) => advice,
    too_many_problems: ({ line, count }) =>
      `Abbruch in Zeile ${line}, nach ${counted(count, 'Zeile', 'Zeilen')} mit Fehlern.`,
    line_too_long: ({ text }) => `„${text}“ ist viel zu lang: Erwartet wird ein Duellant pro Zeile.`,
    may_be_title: 'Ist diese Zeile ein Titel, setz ein # davor.',
    comment_may_be_name: ({ text }) =>
      `„${text}“ wurde als Kommentar übersprungen. Beginnt der Name mit #, setz ihn in Anführungszeichen.`,
    comment_holds_dueler: ({ text }) =>
      `„${text}“ wurde als Kommentar übersprungen. Ein Duellant braucht eine eigene Zeile.`,
    square_in_brackets: ({ text }) =>
      `Das Feld „${text}“ steht in Klammern: Erwartet werden x und y einzeln, wie in „Harry G 10 0 5“.`,
    quote_unclosed: ({ text }) => `In „${text}“ wird ein Anführungszeichen nie geschlossen.`,
    name_joined: ({ text }) => `„${text}“ wurde als ein Name gelesen.`,
    field_missing: ({ text, layout }) =>
      `In „${text}“ fehlt eine Angabe: Erwartet wird „${fieldsOf(layout)}“.`,
    field_misplaced: ({ text, layout }) =>
      `In „${text}“ ist eine Angabe zu wenig, zu viel oder falsch platziert: Erwartet wird „${fieldsOf(layout)}“.`,
    headings_unknown: ({ headings }) =>
      `Unbekannte ${plural(headings.length, { one: 'Überschrift', other: 'Überschriften' })}: ${quoted(headings)}.`,
    columns_missing: ({ columns }) =>
      `In der Kopfzeile ${plural(columns.length, { one: 'fehlt', other: 'fehlen' })} ${listed(columns.map(fieldsOf))}: Erwartet werden Name, Haus, Energie, x und y, je einmal, in beliebiger Folge.`,
    column_repeated: ({ column }) =>
      `Die Kopfzeile hat die Spalte ${fieldsOf(column)} mehrfach: Erwartet werden Name, Haus, Energie, x und y, je einmal, in beliebiger Folge.`,
    columns_ignored: ({ headings }) =>
      `Ignoriert: ${quoted(headings)}. Eine Startliste braucht nur name, house, energy, x und y.`,
    many_columns_ignored: ({ count }) =>
      `${count} Spalten ignoriert: Eine Startliste braucht nur name, house, energy, x und y.`,
    name_missing: 'Der Name fehlt.',
    name_too_long: ({ text, max }) => `Der Name „${text}“ ist zu lang: Erlaubt sind ${max} Zeichen.`,
    name_unprintable: ({ text }) =>
      `Der Name „${text}“ enthält ein Steuerzeichen: Erwartet wird reiner Text.`,
    house_missing: 'Das Haus fehlt: Erwartet wird G, R, H oder S, oder sein ganzer Name.',
    house_unknown: ({ text }) =>
      `Unbekanntes Haus „${text}“: Erwartet wird G, R, H oder S, oder sein ganzer Name.`,
    energy_ambiguous: ({ text, low, high }) =>
      `Die Energie „${text}“ kann ${low} oder ${high} heißen: Schreib, was du meinst.`,
    number_missing: ({ column, max }) =>
      `${subject(column)} fehlt: Erwartet wird eine ganze Zahl von 0 bis ${max}.`,
    number_invalid: ({ column, text, max }) =>
      `${subject(column)} ist „${text}“: Erwartet wird eine ganze Zahl von 0 bis ${max}.`,
    off_grid: ({ column, text, max }) =>
      `${subject(column)} ist „${text}“, außerhalb des Spielfelds: Erwartet wird eine ganze Zahl von 0 bis ${max}.`,
    board_is_roster:
      'Das sieht nach einer Startliste des Duellierclubs aus, nicht nach einem Brett. Erwartet werden 7 Zeilen mit 7 Feldern, wie „X, , , , , ,X“.',
    board_empty: 'Hier ist kein Brett. Erwartet werden 7 Zeilen mit 7 Feldern, wie „X, , , , , ,X“.',
    wrong_row_count: ({ rows }) =>
      `Das Brett hat ${counted(rows, 'Reihe', 'Reihen')}: Erwartet werden 7 Reihen mit 7 Feldern.`,
    wrong_board_size: ({ rows, cells }) =>
      `Das Brett hat ${counted(rows, 'Reihe', 'Reihen')} mit ${counted(cells, 'Feld', 'Feldern')}: Erwartet werden 7 Reihen mit 7 Feldern.`,
    commas_are_a_row: 'Eine Zeile nur aus Kommas ist eine Reihe leerer Felder.',
    gap_taken_as_row:
      'Diese leere Zeile unter dem Titel gilt als Reihe 1. Ist sie nur ein Abstand, fehlt dem Brett eine Reihe.',
    wrong_lane_number: ({ text, lane }) =>
      `Die Nummer der Bahn ist „${text}“: Erwartet wird ${lane}, von oben gezählt.`,
    wrong_cell_count: ({ text, cells, separators }) =>
      `„${text}“ hat ${counted(cells, 'Feld', 'Felder')}: Erwartet werden 7, mit ${SEPARATORS[separators]} dazwischen.`,
    cells_unknown: ({ cells }) =>
      `In dieser Reihe ist ${cells.map(({ column, text }) => `Feld ${column} „${text}“`).join(', ')}: Erwartet wird X, -, |, + oder ein Leerzeichen.`,
    row_too_long: ({ text, cells, fewest, filled }) =>
      `„${text}“ hat ${cells} Felder, eine andere Reihe aber ${fewest}. Gelesen wurden die ersten 7, mit ${listed(filled.map((cell) => `${cell.text} in Spalte ${cell.column}`))}.`,
    rows_trimmed: 'Manche Reihen sind zu kurz. Ihre fehlenden Felder sind leer.',
    empty_rows_unclear: ({ rows, blanks }) =>
      `Das Brett hat ${counted(rows, 'Reihe', 'Reihen')} mit Tabulatoren und ${counted(blanks, 'Leerzeile', 'Leerzeilen')}, also ist unklar, welche Reihen leer sind. Erwartet werden 7 Zeilen, mit einer Leerzeile für jede leere Reihe.`,
    path_exists: ({ side, lane }) =>
      `${SIDES[side]} hat schon einen Weg, in ${LANES[side]} ${lane}. Ändere einen seiner Steine.`,
    nobody_can_win: 'Niemand kann gewinnen: In jeder Reihe und Spalte ist ein Schloss. Entferne eins.',
    one_side_can_win: ({ side }) =>
      `Nur ${SIDES[side]} kann gewinnen: In jeder ${LANES[side === 'red' ? 'blue' : 'red']} ist ein Schloss.`,
  },
};

export const refusalWords: Catalogue['refusalWords'] = {
  no_such_room: 'Es gibt keinen Raum mit diesem Code.',
  connection_closed: 'Die Verbindung wurde getrennt.',
  left_room: 'Du hast den Raum verlassen.',
  deleted_meanwhile: 'Der Raum wurde gelöscht.',
  too_large_to_send: 'Das ist zu groß zum Senden. Die Grenze ist 1 MB.',
  other_version: 'Auf dem Server läuft ein älteres duelhall. Lade die Seite neu.',
  other_game: ({ room, game, wanted }) => `Raum ${room} ist für ${game}, nicht für ${wanted}.`,
  too_many_guesses: 'Von deiner Adresse kamen zu viele unbekannte Raumcodes. Warte kurz.',
  too_much_stored:
    'Von deiner Adresse wurde heute zu viel gespeichert. Versuch es in ein paar Stunden noch mal.',
  too_many_rooms: 'Deine Adresse hat zu viele Räume erstellt. Warte kurz.',
  too_many_rooms_in_use: 'Auf diesem Server sind zu viele Räume in Betrieb. Versuch es gleich noch mal.',
  bad_game_number: 'game: Erwartet wird die Nummer einer Partie, ab 1.',
  no_such_file: ({ files }) => `Dieser Raum bietet ${files.join(', ')}.`,
  no_file_yet: ({ file }) => `${file} gibt es noch nicht.`,
  no_such_game: ({ gameNumber }) => `Dieser Raum hat keine Partie ${gameNumber}.`,
  room_deleted: 'Dieser Raum wurde gelöscht.',
  log_full: 'In diesen Raum passt kein Spiel mehr. Erstell einen neuen.',
  host_only_deletes: 'Nur die Spielleitung kann den Raum löschen.',
  store_unavailable: 'Der Server kommt gerade nicht an seine Daten. Versuch es noch mal.',
  server_failed: 'Der Server ist an dieser Anfrage gescheitert. Der Grund steht in seinem Protokoll.',
  unknown_request: ({ requests }) => `Unbekanntes Ereignis. Die Anfragen sind ${requests.join(', ')}.`,
  too_many_requests: 'Diese Verbindung sendet zu viele Anfragen. Mach langsamer.',
  too_deep: 'Diese Anfrage ist zu tief verschachtelt.',
  server_stopping: 'Dieser Server fährt herunter. Versuch es noch mal.',
  too_large: ({ bytes }) => `Diese Anfrage ist zu groß. Die Grenze ist ${counted(bytes, 'Byte')}.`,
  needs_token:
    'Das braucht ein Token, im auth der Verbindung oder als Authorization: Bearer. Ohne kannst du nur zuschauen.',
  too_many_commands: 'Du sendest Befehle zu schnell. Mach langsamer.',
  too_many_joined: 'Diese Verbindung ist in zu vielen Räumen. Verlass erst einen.',
  too_many_reactions: 'Warte kurz, bevor du wieder reagierst.',
  not_joined: 'Betritt den Raum, bevor du darin reagierst.',
  server_full: 'Dieser Server ist voll. Versuch es gleich noch mal.',
  too_many_connections: 'Deine Adresse hat zu viele offene Verbindungen.',
  too_many_from_address: 'Deine Adresse sendet zu viele Anfragen. Warte kurz.',
  signed_out: 'Dieses Gerät wurde abgemeldet.',
  unknown_recovery: 'Dieser Rettungslink ist unbekannt oder wurde ersetzt.',
  too_many_devices: ({ most }) => `Du hast schon ${counted(most, 'Gerät', 'Geräte')}. Melde erst eins ab.`,
  identity_is_apps: 'Dieser Dienst überlässt das An- und Abmelden der App, in der er läuft.',
  progress_full: ({ keys, numbers }) =>
    `Der Fortschritt fasst höchstens ${counted(keys, 'Schlüssel')} und ${counted(numbers, 'Zahl', 'Zahlen')}.`,
  bad_fields: ({ causes }) => `Eine Angabe ist ungültig (${causes}).`,
  no_such_puzzle: ({ count }) => `Eine Aufgabe ist daily oder eine Zahl von 1 bis ${count}.`,
  no_such_route: 'Diese Route gibt es nicht.',
  bad_json: ({ cause }) => `Der Inhalt muss ein JSON-Objekt sein: ${cause}`,
  needs_json_type: 'Mit einem Login braucht eine Anfrage den Content-Type application/json.',
  bad_since: ({ seq }) =>
    `since und Last-Event-ID: Erwartet wird die Nummer eines Ereignisses, von 0 bis ${seq}.`,
  origin_not_allowed: 'Diese Herkunft ist nicht erlaubt.',
  malformed: 'Diese Anfrage ist fehlerhaft.',
  not_signed_in: 'Melde dich zuerst an.',
  blocked: ({ until }) =>
    `Die Verwaltung dieses Servers hat dich oder dein Netz gesperrt, bis ${dateAndTime(until)}.`,
  needs_host_password: 'Für einen neuen Raum braucht dieser Server das Passwort der Spielleitung.',
  wrong_host_password: 'Das ist nicht das Passwort der Spielleitung.',
  wrong_secret: 'Das ist nicht das Geheimnis der Verwaltung.',
  too_many_tries: 'Von deiner Adresse kamen zu viele falsche Passwörter. Warte kurz.',
  unlisted_by_operator: 'Die Verwaltung dieses Servers hat den Raum von der Liste genommen.',
  room_has_parent: ({ parent }) => `Diese Partie gehört zu Raum ${parent} und wird mit ihm gelöscht.`,
  bad_block_target: 'Sperren lässt sich nur die ID einer Person oder eine IP-Adresse.',
  not_blocked: 'Dafür gibt es keine Sperre.',
  not_reported: 'Zu diesem Raum gibt es keine Meldungen.',
  game_not_loaded: ({ game }) =>
    `Das ist ein Raum für ${game}, ein Spiel, das dieser Server nicht geladen hat. Der Raum bleibt erhalten und geht auf, sobald es geladen ist.`,
  unknown_event: ({ type }) =>
    `Dieser Raum enthält ein Ereignis vom Typ ${type}, das dieser Server nicht kennt. Der Raum bleibt erhalten und geht nach einem Update auf.`,

  member_only: 'Das können nur die Spielleitung und die Spieler.',
  name_locked: 'Die Spielleitung hat deinen Namen in diesem Raum festgelegt.',
  name_is_hosts: 'In diesem Raum kann nur die Spielleitung deinen Namen ändern.',
  name_is_parents: 'Hier gilt der Name deiner Anmeldung. Ändere ihn dort, wo du dich angemeldet hast.',
  name_filtered:
    'Der Filter dieses Raums hält den Namen auf. Ist es wirklich deiner, kann die Spielleitung ihn dir geben.',
  name_unfit: 'Dieser Name kann Fremden nicht gezeigt werden. Wähl einen anderen.',
  door_crowded: 'Zu viele warten auf die Spielleitung. Versuch es gleich noch mal.',
  not_waiting: 'Diese Person wartet nicht und wurde auch nicht entfernt.',
  own_pass_only: 'Hier kannst du einen privaten Link nur für dich selbst erstellen.',
  no_place: 'Diese Person hat keinen Platz in diesem Raum.',
  host_only_hands_over: 'Nur die Spielleitung kann die Leitung übergeben.',
  new_host_absent: 'Die neue Spielleitung muss im Raum mitmachen.',
  host_only_lists: 'Nur die Spielleitung kann den Raum listen oder verbergen.',
  pass_spent: 'Dieser private Link wurde benutzt oder ist abgelaufen. Erstell einen neuen.',
  already_member: 'Du bist hier schon in diesem Raum. Öffne den Link auf dem anderen Gerät.',
  host_only: 'Das kann nur die Spielleitung.',
  bad_file: ({ text }) => text,
  no_matches: ({ game }) => `Für diese Spieler lässt sich kein Raum für ${game} erstellen.`,
  hears_nothing: 'Dieser Raum nimmt keine Nachrichten von anderen Räumen an.',
  room_owes:
    'Dieser Raum muss noch ein Ergebnis oder eine Nachricht weitergeben. Versuch es gleich noch mal.',

  not_deploying: 'Die Aufstellung ist nicht offen.',
  no_squad: 'Du hast in diesem Turnier kein Team.',
  wrong_squad_size: ({ expected, sent }) =>
    `Das Team braucht ${counted(expected, 'Duellanten')}, nicht ${sent}.`,
  wrong_squad_energy: ({ expected, sent }) =>
    `Die Energie des Teams muss zusammen ${expected} ergeben, nicht ${sent}.`,
  wrong_dueler_energy: ({ least, most }) =>
    `In diesem Turnier braucht jeder Duellant ${least} bis ${most} Energie.`,
  lane_closed: ({ lane }) => `In diesem Turnier ist Bahn ${lane} gesperrt.`,
  too_many_duelers: ({ size, most, cause }) => {
    const advice =
      cause === 'room'
        ? 'Der Raum ist voll.'
        : cause === 'squads'
          ? 'Wähl kleinere Teams.'
          : `${HOUSES[cause]} ist voll: Wähl ein kleineres Haus.`;
    return `Mit ausgeglichenen Häusern sind das ${size} Duellanten, und ein Raum fasst ${most}. ${advice}`;
  },
  barred: 'Die Spielleitung hat dich von diesem Clubabend entfernt.',
  entry_closed: 'Die Spielleitung hat die Anmeldung geschlossen.',
  house_fixed: 'Das Haus kannst du zwischen den Turnieren wechseln.',
  no_such_entrant: ({ entrant }) => `Es gibt keinen Teilnehmer ${entrant}.`,
  tournament_in_play: 'Warte, bis dieses Turnier zu Ende ist.',
  cup_played_out: 'Alle Turniere des Pokals sind gespielt.',
  no_entrants: 'Noch niemand ist angemeldet.',
  cup_cannot_end: 'Ein Pokal kann erst nach einem Turnier enden.',
  cup_not_over: 'Dieser Pokal ist nicht vorbei.',
  no_tournament: 'Es wird gerade kein Turnier gespielt.',
  replay_too_soon: 'Ein Rückblick muss bis zum Ende warten.',
  tournament_over: 'Das Turnier ist vorbei.',
  already_running: 'Das Turnier läuft schon.',
  not_running: 'Das Turnier läuft nicht.',
  earlier_tournament: 'Das galt einem früheren Turnier.',
  predictions_closed: 'Getippt wird erst wieder beim nächsten Turnier.',
  predictions_full: ({ most }) => `Dieser Raum nimmt höchstens ${most} Tipps an.`,
  roster_fixed: 'Die Startliste lässt sich nur vor dem Start ändern.',
  not_begun: 'Das Turnier hat nicht begonnen.',
  host_only_steers: 'Nur die Spielleitung kann das Turnier steuern.',

  tournament_full: ({ most }) => `Dieses Turnier ist voll: Es fasst ${most} Teilnehmer.`,
  entry_over: 'Alle Runden sind ausgelost, also kannst du nur zuschauen.',
  not_entered: 'Du bist zu diesem Turnier nicht angemeldet.',
  removed_from_tournament: 'Die Spielleitung hat dich aus diesem Turnier entfernt.',
  no_rest_in_knockout: 'Im K.-o.-System kann niemand aussetzen.',
  too_few_entrants: 'Ein Turnier braucht mindestens zwei Teilnehmer.',
  no_such_match: ({ game }) => `Dieses Turnier hat keine Partie ${game} zu entscheiden.`,
  ruling_too_late: 'Der Turnierbaum ist schon weiter, die Entscheidung kommt zu spät.',
  break_over: 'Diese Pause ist vorbei.',
  no_such_level: ({ levels }) =>
    levels.length > 0
      ? `level: Erwartet wird eins von ${levels.join(', ')}`
      : 'Dieses Spiel hat keinen Computergegner.',

  no_such_lane: ({ lanes, lane }) => `Erwartet wird eine Bahn von 1 bis ${lanes}, nicht ${lane}.`,
  wrong_ply: ({ sent, ply }) => `Das war für Zug ${sent}, aber die Partie ist bei Zug ${ply}.`,
  not_your_turn: ({ side }) => (side ? `${SIDES[side]} ist am Zug.` : 'Du bist nicht dran.'),
  nothing_to_decline: ({ offer }) => `Niemand bittet um ${OFFERS[offer]}.`,
  nothing_to_accept: ({ offer }) => `Dein Gegner bittet nicht um ${OFFERS[offer]}.`,
  offer_pending: ({ offer }) => `Die Bitte um ${OFFERS[offer]} braucht erst eine Antwort.`,
  nothing_to_take_back: 'Du hast keinen Zug zum Zurücknehmen.',
  computer_plays_on: 'Der Computer spielt weiter.',
  offer_too_soon: ({ offer }) => `Nach dem nächsten Zug kannst du wieder um ${OFFERS[offer]} bitten.`,
  earlier_epoch: 'Das wurde vor einer Zugrücknahme oder Revanche gesendet.',
  out_of_time: 'Die Zeit ist abgelaufen.',
  host_only_closes_seat: 'Nur die Spielleitung kann den Platz des Computers öffnen oder sperren.',
  player_only: 'Das kann nur, wer mitspielt.',
  seat_open: 'Die Partie beginnt, wenn beide Plätze besetzt sind.',
  seats_open: 'Die Partie beginnt, wenn alle Plätze besetzt sind.',
  game_over: 'Die Partie ist vorbei.',
  seat_taken: ({ side }) =>
    side ? `Der Platz von ${SIDES[side]} ist besetzt.` : 'Alle Plätze sind besetzt.',
  game_begun: 'Das Spiel hat schon begonnen.',
  too_few_seated: ({ least }) => `Erst müssen mindestens ${least} Leute Platz nehmen.`,
  no_such_seat: 'Diesen Platz gibt es nicht.',
  not_in_this_game: 'Das gibt es in diesem Spiel nicht.',
  already_seated: 'Du hast schon einen Platz.',
  seat_just_freed: 'Die Spielleitung hat diesen Platz gerade für jemand anderen freigegeben.',
  host_only_frees_seat: 'Nur die Spielleitung kann einen fremden Platz freigeben.',
  seat_empty: 'Dort sitzt niemand.',
  host_only_seats_computer: 'Nur die Spielleitung kann diesen Platz dem Computer geben.',
  player_only_seats_computer: 'Nur wer mitspielt, kann dem Computer einen Platz geben.',
  opponent_here: 'Dein Gegner ist da.',
  grace_running: ({ seconds }) => `Dein Gegner hat noch ${seconds}\u00a0s, um zurückzukommen.`,
  game_not_over: 'Die Partie ist nicht vorbei.',
  seats_settled: 'Beide haben gezogen, also bleiben die Plätze.',
  seat_kept: 'Der Computer hält diesen Platz für seinen Spieler frei.',
  other_seat_kept: 'Der Computer hält dir den anderen Platz frei.',
  seat_closed: 'Die Spielleitung hat den Platz des Computers gesperrt.',
  seats_fixed: 'In dieser Partie bleiben Plätze und Züge, wie sie sind.',
};

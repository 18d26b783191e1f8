import type { Catalogue } from './catalogue.js';
import { byteSize, dated, formatsFor } from './format.js';

// German. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { number, dateAndTime, plural, counted, listed } = formatsFor('de');
const quoted = (texts: string[]): string => listed(texts.map((text) => `„${text}“`));

const HOUSES = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
const SIDES: Record<string, string> = { red: 'Rot', blue: 'Blau' };
const LANES = { red: 'Spalte', blue: 'Reihe' };
const LEVELS = { random: 'Zufall', easy: 'leicht', medium: 'mittel', master: 'Meister' };
const OFFERS = { draw: 'ein Remis', takeback: 'eine Rücknahme', rematch: 'eine Revanche' };
const FIELDS: Record<string, string> = { name: 'Name', house: 'Haus', energy: 'Energie' };
const SEPARATORS = { commas: 'Kommas', semicolons: 'Semikolons', tabs: 'Tabulatoren' };

const fieldsOf = (layout: string): string => layout.replace(/\w+/g, (field) => FIELDS[field] ?? field);
const subject = (column: string): string => (column === 'energy' ? 'Die Energie' : column);

export const tabWords: Catalogue['tabWords'] = {
  room: ({ game, host }) => `${game} bei ${host ?? 'einem Gast'}`,
  titles: {
    watch: 'Zuschauen',
    me: 'Deine Seite',
    operator: 'Verwaltung',
    missing: 'Nicht gefunden',
  },
  noPage: 'Hier ist keine Seite',
  needsScript: 'duelhall braucht JavaScript.',
};

export const frameWords: Catalogue['frameWords'] = {
  calls: {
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
    leavesSeason: 'Seine Punkte fallen aus der Saisontabelle.',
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
    viewFailed: ({ failure }) => `Die Ansicht dieses Spiels ist ausgefallen: ${failure}`,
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
    play: ({ title }) => `${title} spielen`,
  },
  setup: {
    opponent: 'Gegen Freunde oder eine Stufe des Computers',
    friend: 'Freunde',
    clock: 'Uhr: Minuten + Sekunden pro Zug',
    noClock: 'Ohne',
    openRoom: 'Raum öffnen',
    start: 'Partie starten',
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
    table: ({ hasOpenSeat, level, clock, seats }) => {
      const match = hasOpenSeat
        ? 'Ein Platz ist frei'
        : level
          ? `Gegen den Computer (${LEVELS[level]})`
          : seats
            ? `${seats} Spieler`
            : 'Zwei Spieler';
      return clock ? `${match}, ${clock}` : match;
    },
  },
};

export const pairingWords: Catalogue['pairingWords'] = {
  seek: {
    somebodyWaits: ({ title }) => `Jemand wartet: ${title}`,
    title: 'Gegner finden',
    lead: 'Eine Partie mit Wertung, in Minuten + Sekunden pro Zug.',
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
    neverMoved: ({ side }) => `${side} hat nie gezogen, also ändert sich keine Wertung.`,
    uncounted: 'Keine Wertung ändert sich.',
    again: 'Neuer Gegner',
  },
};

export const meWords: Catalogue['meWords'] = {
  retry: 'Noch mal',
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
    ruling: 'Laut Spielleitung',
    ratedAsPlayed: 'Gewertet wie gespielt',
    numbered: ({ number }) => `Nr. ${number}`,
    seeResults: 'Ergebnisse',
  },
  rating: {
    title: 'Wertung',
    none: 'Finde einen Gegner, um eine Wertung zu bekommen.',
    games: ({ count }) => `Nach ${counted(count, 'gewerteten Partie', 'gewerteten Partien')}.`,
    provisional: 'Sie ist vorläufig, bis du mehr gespielt hast.',
    plot: ({ from, to }) => `Deine Wertung, Partie für Partie, von ${from} bis ${to}`,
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
    season: 'Dein Name verschwindet auch aus der Saison und all ihren Terminen.',
    title: 'Vergiss mich',
    ask: 'Deinen Verlauf löschen?',
    erasing:
      'Deine Partienliste, Wertung, Leiter, Aufgaben und dein Name in jedem Raum werden für immer gelöscht. Deine anderen Geräte werden abgemeldet. Die Räume bleiben unter ihren Links offen.',
    yes: 'Für immer löschen',
  },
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

export const viewWords: Catalogue['viewWords'] = {
  shared: ({ names }) => `${listed(names)} teilen sich den Sieg`,
  waiting: 'Warten auf Spieler',
  over: 'Die Partie ist vorbei',
  sit: 'Platz nehmen',
  player: ({ number }) => `Spieler ${number}`,
  start: 'Partie starten',
  canStart: 'Die Spielleitung kann die Partie jetzt starten.',
  inPlay: 'Die Partie läuft',
  waitingFor: ({ names }) => `Warten auf ${listed(names)}`,
  step: ({ step, last }) => `Zug ${step} von ${last}`,
  noView: 'Dieses Spiel hat keine Ansicht. Es wird von Programmen gespielt.',
};

export const tableWords: Catalogue['tableWords'] = {
  actions: {
    askSurrenderOf: ({ name }) => `Gibst du auf, ${name}?`,
    level: 'Wie stark soll er spielen?',
    levels: { random: 'Zufall', easy: 'Leicht', medium: 'Mittel', master: 'Meister' },
    standUp: 'Aufstehen',
    askStandUp: 'Aufstehen?',
    yesStandUp: 'Ja, aufstehen',
    standingUp: 'Du schaust weiter zu, und jeder kann deinen Platz nehmen. Niemand gewinnt oder verliert.',
    free: ({ side }) => `Platz von ${side} freigeben`,
    askFree: ({ side }) => `Den Platz von ${side} freigeben?`,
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
    asksBy: ({ name, offer }) => `${name} möchte ${OFFERS[offer]}.`,
    hasLeft: ({ name }) => `${name} ist gegangen.`,
  },
  seats: {
    guest: 'Zu zweit an diesem Gerät',
    label: ({ side, level, isYou, isAway }) =>
      [side, level && LEVELS[level], isYou && 'du', isAway && 'weg'].filter(Boolean).join(', '),
    clock: ({ side }) => `Uhr von ${side}`,
    computer: 'Computer',
    open: 'Freier Platz',
    score: 'Spielstand',
    scoreIs: ({ score }) => `Punkte: ${score}`,
    takeBack: 'Deinen Platz zurückholen',
    sit: ({ side }) => `${side} spielen`,
    replace: ({ side }) => `${side} spielen, statt des Computers`,
    closed: ({ side }) => `Die Spielleitung hat den Platz von ${side} gesperrt.`,
    keptForYou: 'Der Computer hält dir deinen Platz frei.',
    kept: ({ side, name }) => `Der Computer hält den Platz von ${side} für ${name} frei.`,
    noneFree: 'Es ist kein Platz mehr frei, also schaust du zu.',
    invite: 'Lade deinen Gegner ein',
  },
  status: {
    wins: ({ side }) => `${side} gewinnt`,
    draw: 'Remis',
    noResult: 'Kein Ergebnis',
    youWin: 'Gewonnen. Glückwunsch!',
    youLose: 'Leider verloren.',
    youMissed: 'Erster Zug verpasst',
    toMove: ({ side }) => `${side} ist am Zug`,
    sendLink: 'Schick jemandem den Link.',
    sitOrWatch: 'Nimm Platz, oder schau zu.',
    ending: ({ winner, loser, reason, fault }) => {
      if (winner === null) {
        if (reason === 'no_show') return 'Kein Ergebnis: Niemand ist gekommen.';
        if (reason === 'called_off') return 'Kein Ergebnis: Die Partie wurde abgebrochen.';
        if (reason === 'ruling') return 'Remis, entschieden von der Spielleitung.';
        if (reason === 'agreement') return 'Remis durch Einigung.';
        return '';
      }
      if (reason === 'no_show') return `${winner} gewinnt kampflos: ${loser} hat nie gezogen.`;
      if (reason === 'ruling') return `${winner} gewinnt, entschieden von der Spielleitung.`;
      if (fault) {
        const how =
          new Map([
            ['time', 'war zu langsam'],
            ['crash', 'ist abgestürzt'],
            ['bad_answer', 'hat ungültig geantwortet'],
          ]).get(fault) ?? 'hat versagt';
        return `${winner} gewinnt: Das Programm von ${loser} ${how}.`;
      }
      if (reason === 'surrender') return `${winner} gewinnt: ${loser} hat aufgegeben.`;
      if (reason === 'time') return `${winner} gewinnt: ${loser} hat keine Zeit mehr.`;
      return reason === 'abandoned' ? `${winner} gewinnt: ${loser} ist gegangen.` : '';
    },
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
    computerSat: ({ side }) => `Der Computer spielt jetzt ${side}.`,
    sat: ({ side, name }) => `${name} spielt jetzt ${side}.`,
    youSat: ({ side }) => `Du spielst ${side}.`,
    youStood: 'Dein Platz ist wieder frei, und du schaust zu.',
    seatOpen: ({ side }) => `Der Platz von ${side} ist wieder frei.`,
    takenBack: ({ count }) =>
      plural(count, { one: 'Ein Zug wurde zurückgenommen.', other: `${count} Züge wurden zurückgenommen.` }),
  },
  settings: {
    chime: 'Ton, wenn ich dran bin',
    closeSeat: 'Platz des Computers für andere sperren',
    keepSeat: ({ side }) => `Platz von ${side} für seinen Spieler freihalten`,
    handOver: 'Meinen Platz dem Computer geben',
  },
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
    roster_is_names:
      'Das sind nur Namen. Erwartet: Zeilen wie „Harry G 10 0 5“. Im Raum eines Duells bietet die Seite an, den Rest zuzulosen.',
    class_list_empty:
      'Hier stehen keine Namen. Erwartet: ein Name pro Zeile oder eine Tabelle mit einer Überschrift wie „Name“.',
    skipped_row: ({ text }) => `„${text}“ wurde übersprungen, weil es kein Name ist.`,
    name_cut: ({ text, max }) => `Ein Name wurde auf ${max} Zeichen gekürzt: „${text}“.`,
    columns_joined: ({ text }) =>
      `Zwei Spalten wurden als ein Name gelesen, etwa „${text}“. Ist die zweite ein Team, schreib die Überschriften Name und Team darüber.`,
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
      `In „${text}“ stehen zu wenige Angaben: Erwartet wird „${fieldsOf(layout)}“.`,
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
  unknown_member_code: 'Diesen Code hat niemand. Schau auf deinen Zettel oder frag deine Lehrkraft.',
  too_many_member_codes: 'Es wurden zu viele falsche Codes probiert. Warte einen Moment.',
  no_season: 'Dieser Raum gehört zu keiner Saison und nimmt deshalb keine Codes an.',
  not_your_season: 'Du leitest keine Saison mit diesem Code.',
  out_of_event:
    'Du hast diesen Termin verlassen oder wurdest entfernt. Nur die Spielleitung kann dich wieder hereinlassen.',
  no_such_member: 'Dieses Mitglied ist nicht in der Saison.',
  no_such_event: 'Dieser Termin gehört nicht zur Saison.',
  season_full: ({ most }) => `Eine Saison hat höchstens ${most} Mitglieder.`,
  host_is_no_member: 'Du leitest diese Saison und kannst dich nicht zugleich als Mitglied anmelden.',
  one_cup_in_season:
    'In einer Saison ist jeder Pokal ein eigener Termin. Leg den nächsten auf ihrer Seite an.',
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

export const watchWords: Catalogue['watchWords'] = {
  title: 'Zuschauen',
  live: 'Live',
  demo: 'Vorführung',
  others: 'Außerdem läuft',
  nothingLive: 'Gerade läuft kein gelistetes Spiel. Das nächste erscheint hier von selbst.',
  nothingListed: 'Diese Halle listet keine Räume. Zum Zuschauen brauchst du einen Link.',
  playYourself: 'Spielen oder ein Spiel eröffnen',
  unpaired: {
    nobody: 'Noch ist niemand gekommen.',
    friend: 'Link für Freunde',
    computer: 'Gegen den Computer',
  },
};

export const sharingWords: Catalogue['sharingWords'] = {
  guest: {
    title: 'Wer spielt hier mit?',
    lead: 'Die Person nimmt den freien Platz oder den des Computers, und ihr wechselt euch an diesem Gerät ab. Die Partie ist ungewertet.',
    name: 'Besuch',
    sit: 'Platz nehmen',
  },
  savePicture: 'Als Bild speichern',
};

export const memberWords: Catalogue['memberWords'] = {
  isGuest: 'Du bist zu Gast',
  nameless: ({ member }) => `Mitglied ${member}`,
  code: 'Der Code auf deinem Zettel',
  signIn: 'Anmelden',
  hello: ({ name }) => `Hallo, ${name}`,
  gone: 'Du bist nicht mehr in dieser Saison.',
  signOut: 'Abmelden, für die nächste Person',
  enter: ({ name }) => `Hier als ${name} spielen`,
  guest: 'Ich habe keinen Code und spiele als Gast',
  season: 'Die Saison und ihre Tabelle',
};

export const paperWords: Catalogue['paperWords'] = {
  printStandings: 'Tabelle drucken',
  print: 'Drucken',
  date: ({ at }) => dated('de', 'date', at),
  standings: 'Tabelle',
  teams: 'Teams',
  rank: 'Platz',
  name: 'Name',
  team: 'Team',
  points: 'Punkte',
  certificates: 'Urkunden',
  best: 'Die besten drei',
  everybody: 'Alle',
  certificate: 'Urkunde',
  places: ['errang den ersten Platz bei', 'errang den zweiten Platz bei', 'errang den dritten Platz bei'],
  tookPart: 'nahm teil an',
  signature: 'Unterschrift',
};

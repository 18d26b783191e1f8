import type { Translated } from 'duelhall/kit';
import { formatsFor } from 'duelhall/kit';
import type * as coming from './en/duel.js';

// German. Model-made, and not reviewed by a native speaker. See docs/languages.md.

const { shortNumber, plural, counted, listed } = formatsFor('de');
const HOUSES = { G: 'Gryffindor', R: 'Ravenclaw', H: 'Hufflepuff', S: 'Slytherin' };
const WAYS = { G: 'rechts', R: 'oben', H: 'unten', S: 'links' };
type House = keyof typeof HOUSES;
const housesOf = (houses: House[]): string => listed(houses.map((house) => HOUSES[house]));
const seriesOf = (totals: { house: House; values: number[] }[]): string =>
  totals.map(({ house, values }) => `${HOUSES[house]}: ${values.join(', ')}.`).join(' ');

export const duelWords: Translated<typeof coming.duelWords> = {
  calls: { running: 'Ein Turnier läuft', paused: 'Ein Turnier pausiert' },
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
    deal: ({ count }) => `Diesen ${count} Namen Häuser, Energie und Felder zulosen`,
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

export const duelHomeWords: Translated<typeof coming.duelHomeWords> = {
  card: 'Vier Häuser überqueren das Spielfeld und duellieren sich, wo sie sich treffen. Schau bei einem Duell zu, oder eröffne einen Clubabend, bei dem alle per Handy ein Team anmelden.',
  host: 'Duell eröffnen',
  listing: ({ duelers }) => counted(duelers, 'Duellant', 'Duellanten'),
};

export const comingWords: Translated<typeof coming.comingWords> = {
  next: ({ name, rival }) => `Gleich: ${name} trifft ${rival}`,
};
